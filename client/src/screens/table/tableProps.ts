import type { Table } from "../../game/table.ts";
import type { State } from "../../net/protocol.ts";

/** What every part of a room's page is given. */
export interface TableProps {
  table: Table;
  state: State;
}

export interface DecisionProps extends TableProps {
  prompt: string;
}

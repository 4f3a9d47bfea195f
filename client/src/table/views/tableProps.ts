/** Defines the props that the table's components share. */

import type { State } from "../../protocol/generated.ts";
import type { Table } from "../../session/table.ts";

/** Every component of a room's page takes these props. */
export interface TableProps {
  table: Table;
  state: State;
}

export interface DecisionProps extends TableProps {
  prompt: string;
}

/** The audit of a finished table, as a component sees it. */
import { useMemo } from "preact/hooks";
import type { Table } from "../game/table.ts";
import { api } from "../net/api.ts";
import { guest } from "../net/identity.ts";
import type { State } from "../net/protocol.ts";
import { useAnswer } from "../screens/parts/useAnswer.ts";
import { audit, overall } from "./audit.ts";

export function useAudit(table: Table, state: State) {
  const { answer: record, problem } = useAnswer(
    () => api.record(state.code, guest.peek()?.token),
    [state.code, table.link.status.value === "live"],
  );
  const testimony = table.witness.testimony(state, table.seat.value);
  const { events, isWhole, seat } = testimony;
  const findings = useMemo(() => audit(testimony, record), [state, events, isWhole, seat, record]);
  const verdict = overall(findings);
  return { testimony, findings, verdict, isPending: !record && !problem && verdict !== "false" };
}

export type Audited = ReturnType<typeof useAudit>;

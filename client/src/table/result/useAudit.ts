/** Fetches a finished game's record, and audits the game with it. */

import { useMemo } from "preact/hooks";
import { audit, overall } from "../../model/fairness/audit.ts";
import { api } from "../../net/api.ts";
import { guest } from "../../net/identity.ts";
import type { Colour, State } from "../../protocol/generated.ts";
import type { Table } from "../../session/table.ts";
import { useFetch } from "../../ui/requests/useFetch.ts";

export function useAudit(table: Table, state: State) {
  const { answer: record, problem } = useFetch(
    () => api.record(state.code, guest.peek()?.token),
    [state.code, table.connection.status.value === "live"],
  );
  const auditFor = (seat: Colour | undefined) => {
    const observations = table.auditLog.observations(state, seat);
    return { observations, findings: audit(observations, record) };
  };
  const { events, isComplete, seat } = table.auditLog.observations(state, table.seat.value);
  const { observations, findings: ofChance } = useMemo(() => {
    // In one-screen play this browser sent every seat's entropy, so each seat is audited.
    const audits = table.ownSeats.value.map(auditFor);
    const faulty = audits.find((each) => overall(each.findings) === "false");
    return faulty ?? audits[0] ?? auditFor(undefined);
  }, [state, events, isComplete, seat, record]);
  // Only the throws that this browser could check make a claim.
  const throws = table.log.value.map(({ verdict }) => verdict);
  const duels = (["false", "checked"] as const).find((found) => throws.includes(found));
  const findings = duels ? { ...ofChance, duels } : ofChance;
  const verdict = overall(findings);
  return { observations, findings, verdict, isPending: !record && !problem && verdict !== "false" };
}

export type AuditResult = ReturnType<typeof useAudit>;

/** Asks a player who has missed a move whether they are there, before the others replace them. */

import { useEffect } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { PageNotice } from "../../ui/controls/Notice.tsx";
import type { TableProps } from "../views/tableProps.ts";

export function StillThere({ table, state }: TableProps) {
  const { hand_over_from, remove_from } = table.connection.presence.value ?? {};
  const seat = table.ownSeats.value.find((own) => hand_over_from?.[own] ?? remove_from?.[own]);
  const id = seat && table.connection.status.value === "live" && state.players[seat]?.id;
  useEffect(() => {
    if (!id) return;
    // Any press is an answer. One that has sent an action of its own has told the server already.
    const answer = () =>
      table.connection.pending.peek().length || table.send({ t: "take_back" }, id);
    const stopped = new AbortController();
    for (const type of ["click", "keyup"])
      document.addEventListener(type, answer, { signal: stopped.signal });
    return () => stopped.abort();
  }, [table, id]);
  if (!id) return null;
  return (
    <div class="notices">
      <PageNotice text={t("absence-stillThere")}>
        <button type="button" class="primary">
          {t("absence-here")}
        </button>
      </PageNotice>
    </div>
  );
}

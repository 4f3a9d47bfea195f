/** Leads from a tournament's table back to its standings. Any other table shows nothing. */

import { t } from "../../i18n/translate.ts";
import type { State } from "../../protocol/generated.ts";

export function ToStandings({ state, isPrimary }: { state: State; isPrimary?: boolean }) {
  if (!state.tournament) return null;
  return (
    <a class={isPrimary ? "button primary" : "button"} href={`t/${state.tournament.code}`}>
      {t("tournament-back")}
    </a>
  );
}

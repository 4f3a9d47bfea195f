/** Shows the time that is left in a tournament's round, and then that it is up. */

import { t } from "../../i18n/translate.ts";
import { Countdown, useSecondsUntil } from "../../ui/controls/countdown.tsx";

export function RoundClock({ ends }: { ends: number }) {
  return (useSecondsUntil(ends) ?? 1) > 0 ? (
    <Countdown deadline={ends} />
  ) : (
    <span class="clock urgent" role="alert">
      {t("tournament-timeUp")}
    </span>
  );
}

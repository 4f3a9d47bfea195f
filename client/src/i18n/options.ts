/** Describes a table's options in one line. */

import { DAY_SECONDS, HOUR_SECONDS } from "../model/state.ts";
import type { Options } from "../protocol/generated.ts";
import { t } from "./translate.ts";

/** A tournament has rounds of its own, so this omits the round limit and says what the clock times. */
export function describeOptions(options: Options, isTournament = false): string {
  return [
    options.rated && t("options-rated"),
    options.goal !== undefined && t("options-goal", { goal: options.goal }),
    isTournament
      ? t("tournament-clock", { seconds: options.turn_seconds })
      : describeClock(options.turn_seconds),
    !isTournament && t("options-rounds", { count: options.rounds }),
    options.stir && t("options-stir"),
    options.overtime > 0 && t("options-overtime", { round: options.overtime }),
    options.spectators === false && t("options-noSpectators"),
    options.lighting === false && t("options-noLighting"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function describeClock(seconds: number): string {
  if (seconds >= HOUR_SECONDS) {
    return seconds % DAY_SECONDS === 0
      ? t("options-clockDays", { days: seconds / DAY_SECONDS })
      : t("options-clockHours", { hours: Number((seconds / HOUR_SECONDS).toFixed(1)) });
  }
  return seconds < 120
    ? t("options-clock", { seconds })
    : t("options-clockMinutes", { minutes: Number((seconds / 60).toFixed(1)) });
}

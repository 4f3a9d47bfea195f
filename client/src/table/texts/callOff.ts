/** Says in one sentence why a table or a game was called off. */

import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { paceOf } from "../../model/state.ts";
import type { Colour, State } from "../../protocol/generated.ts";

/** Returns "" if the state gives no cause, as in a replay, or one that this release lacks. */
export function callOffReason(state: State, ownSeat: Colour | undefined): string {
  if (!state.call_off) return "";
  const { cause, seats = [] } = state.call_off;
  if (state.tournament && cause === "operator") return t("tournament-ended");
  if (state.tournament && cause === "no_show")
    return t(ownSeat ? "tournament-alone" : "tournament-tooFewCame");
  if (state.challenge && (cause === "declined" || cause === "no_show" || cause === "withdrawn"))
    return t(`challengeEnded-${cause}`);
  if (cause === "absent" && paceOf(state) === "days") return t("days-missedFirstMove");
  if (cause === "withdrawn" || cause === "idle" || cause === "operator")
    return t(`callOff-${cause}`);
  const isNamed = seats.length > 0 && seats.every((seat) => state.players[seat]);
  const who = ownSeat && seats.includes(ownSeat) ? "you" : isNamed ? "named" : "someone";
  return t(`callOffBy-${cause}`, { who, names: seats.map((seat) => nameOf(state, seat)) });
}

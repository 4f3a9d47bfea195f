/**
 * Says in one line whose turn it is and what to do, for the controls' heading and screen readers.
 */

import { cardName, nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { awaited } from "../../model/state.ts";
import type { Colour, State } from "../../protocol/generated.ts";

/** On a shared screen, the prompt names the player instead of saying "you". */
export function sharedPromptOf(state: State, seat: Colour | undefined): string {
  const { duel, phase } = state;
  const name = nameOf(state, seat);
  if (!seat || !awaited(state).includes(seat) || phase === "reveal") {
    return promptOf(state, undefined);
  }
  if (duel) return t("oneScreen-choose", { name, attempt: duel.throw });
  return phase === "move"
    ? state.card
      ? t("oneScreen-move", { name, card: cardName(state.card) })
      : t("oneScreen-moveNoCard", { name })
    : t("oneScreen-after", { name });
}

export function promptOf(state: State, seat: Colour | undefined): string {
  const { result, duel, turn, phase } = state;
  if (result) {
    const { winners } = result;
    if (winners.length === 0) return t("result-nobody");
    if (winners.length === 1 && winners[0] === seat) return t("result-won");
    return t("result-winners", { names: winners.map((winner) => nameOf(state, winner)) });
  }
  if (duel) {
    const mustChoose = phase === "commit" && seat !== undefined && awaited(state).includes(seat);
    if (mustChoose)
      return duel.throw > 1 ? t("duel-again", { attempt: duel.throw }) : t("duel-choose");
    return t("duel-title", {
      attacker: nameOf(state, duel.attacker),
      defender: nameOf(state, duel.defender),
    });
  }
  if (turn !== seat) return t("move-other", { name: nameOf(state, turn) });
  return phase === "move"
    ? state.card
      ? t("move-own", { card: cardName(state.card) })
      : t("move-ownNoCard")
    : t("after-title");
}

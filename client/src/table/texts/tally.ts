/** Says how many ways a player found without help. */

import { t } from "../../i18n/translate.ts";
import { tallyOf } from "../../model/replayFrames.ts";
import type { Colour, ReviewedTurn } from "../../protocol/generated.ts";

/** Without a `name`, the sentence speaks to the player. */
export function describeTally(
  review: readonly ReviewedTurn[],
  seat: Colour,
  name?: string,
): string {
  const { found, ways, helped } = tallyOf(review, seat);
  if (ways === 0 && helped > 0) return t("review-allHelped");
  return name ? t("review-tally", { found, ways, name }) : t("review-ownTally", { found, ways });
}

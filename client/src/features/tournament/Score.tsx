/** Shows how near a player is to the goal, as a row of marks for each group of cards. */

import { t } from "../../i18n/translate.ts";
import { cardsOf, goalOf } from "../../model/state.ts";
import { GROUPS } from "../../protocol/constants.generated.ts";
import type { Colour, State } from "../../protocol/generated.ts";
import "./Score.css";

export function Score({ state, seat }: { state: State; seat: Colour }) {
  const goal = goalOf(state);
  return (
    <div class="marks">
      {GROUPS.map((group) => {
        const held = cardsOf(state, seat, group).length;
        return (
          <span key={group} role="img" aria-label={`${t(`kinds-${group}`)} ${held}/${goal}`}>
            {[...Array(goal).keys()].map((n) => (
              <i key={n} class={n < held ? `won-${group}` : ""} />
            ))}
          </span>
        );
      })}
    </div>
  );
}

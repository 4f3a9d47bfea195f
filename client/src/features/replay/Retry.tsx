/** Sets a turn whose way was missed as a puzzle. */

import { cardName, nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import type { ReviewedTurn, State } from "../../protocol/generated.ts";
import { PuzzleScreen, usePuzzleSession } from "../../table/views/PuzzleView.tsx";

interface Props {
  turn: ReviewedTurn;
  /** The state at the start of the turn. */
  state: State;
  /** This is undefined for the player's last missed turn. */
  onNext: (() => void) | undefined;
  onBack(): void;
}

export function Retry({ turn: { v, seat, card }, state, onNext, onBack }: Props) {
  const { code, maze = 0, rings = [0, 0, 0], players } = state;
  const at = players[seat]?.at ?? "";
  const session = usePuzzleSession(
    { id: `${code}.${v}`, kind: "reach", turns: 1, maze, rings, at, card },
    { game: state },
  );
  const isSolved = session.outcome.value === "solved";
  const action = (label: string, onClick: () => void, isPrimary = false) => (
    <button type="button" class={isPrimary ? "primary" : ""} onClick={onClick}>
      {label}
    </button>
  );
  const back = action(t("review-back"), onBack, isSolved && !onNext);
  const next = onNext && action(t("review-next"), onNext, isSolved);
  return (
    <PuzzleScreen
      session={session}
      heading={t("review-heading", { round: state.round ?? 1, name: nameOf(state, seat) })}
      intro={t("review-task")}
      task={t("move-own", { card: cardName(card) })}
      onAnswer={() => session.planAnswer()}
      aids={
        <>
          {session.hint.value?.shows === "answer" && next}
          {back}
        </>
      }
    >
      {isSolved && next}
      {back}
    </PuzzleScreen>
  );
}

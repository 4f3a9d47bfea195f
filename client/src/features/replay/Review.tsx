/** Lists one player's turns, and says whether the card was in reach and whether it was taken. */

import { displayName, nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { frameAt, tallyOf } from "../../model/replayFrames.ts";
import { seatsOf } from "../../model/state.ts";
import type { Colour, ReviewedTurn } from "../../protocol/generated.ts";
import { describeTally } from "../../table/texts/tally.ts";
import { Menu } from "../../ui/controls/Choices.tsx";
import { Card } from "../../ui/pictures/Icons.tsx";
import type { Playback } from "./playback.ts";
import "./Review.css";

interface Props {
  playback: Playback;
  seat: Colour;
  ownSeat: Colour | undefined;
  onSeat(seat: Colour): void;
  onRetry(turn: ReviewedTurn): void;
  onWatch(turn: ReviewedTurn): void;
}

function describeTurn({ way, taken, help }: ReviewedTurn): string {
  if (help) return t(`review-help-${help}`);
  return taken ? t("review-taken") : way ? t("review-missed") : t("review-noWay");
}

export function Review({ playback, seat, ownSeat, onSeat, onRetry, onWatch }: Props) {
  const { replay, frames } = playback;
  const { state } = replay;

  const { missed } = tallyOf(replay.review, seat);
  const [firstMissed] = missed;
  const roundOf = ({ v }: ReviewedTurn) => frames[frameAt(frames, v)]?.state.round ?? 1;
  const line = (turn: ReviewedTurn, index: number, turns: ReviewedTurn[]) => {
    const before = turns[index - 1];
    const isExtra = before !== undefined && roundOf(before) === roundOf(turn);
    const isMissed = missed.includes(turn);
    const round = t(isExtra ? "review-extraTurn" : "review-round", { round: roundOf(turn) });
    const action = isMissed ? t("review-retry") : t("review-watch");
    return (
      <li key={turn.v}>
        <Card card={turn.card} />
        <span class="about">
          {round}
          <small class={isMissed ? "problem" : turn.taken && !turn.help ? "good" : "muted"}>
            {describeTurn(turn)}
          </small>
        </span>
        <button
          type="button"
          class={isMissed ? "primary" : "quiet"}
          aria-label={t("review-actionLabel", { action, round })}
          onClick={() => (isMissed ? onRetry(turn) : onWatch(turn))}
        >
          {action}
        </button>
      </li>
    );
  };
  return (
    <>
      <Menu
        label={t("review-player")}
        values={seatsOf(state)}
        value={seat}
        describe={(colour) =>
          t("names-withColour", {
            name: displayName(state.players[colour]?.name ?? ""),
            colour: t(`colours-${colour}`),
          })
        }
        onChange={onSeat}
      />
      <p role="status">
        <strong>
          {describeTally(replay.review, seat, seat === ownSeat ? undefined : nameOf(state, seat))}
        </strong>
      </p>
      <p class="muted">{t("review-about")}</p>
      {firstMissed && (
        <button type="button" class="primary" onClick={() => onRetry(firstMissed)}>
          {t("review-retryAll", { count: missed.length })}
        </button>
      )}
      <ol class="turns lines">{replay.review.filter((turn) => turn.seat === seat).map(line)}</ol>
    </>
  );
}

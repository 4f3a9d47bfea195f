/** Charts each player's progress towards the goal, under the slider that seeks in the replay. */

import { useMemo } from "preact/hooks";
import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { progressOf } from "../../model/replayFrames.ts";
import { goalOf, seatsOf } from "../../model/state.ts";
import { Piece } from "../../ui/pictures/Icons.tsx";
import { SEAT_COLOURS } from "../../ui/pictures/palette.ts";
import type { Playback } from "./playback.ts";
import "./ProgressChart.css";

// The players' lines are offset slightly, so that equal scores do not hide each other.
const APART_PERCENT = 2.5;
const APART_PX = 8;

export function ProgressChart({ playback }: { playback: Playback }) {
  const { frames, lastIndex } = playback;
  const { state } = playback.frame;
  const seats = seatsOf(state);
  const goal = goalOf(state);
  const lane = (n: number) => n - (seats.length - 1) / 2;
  const x = (index: number) => (100 * index) / lastIndex;
  const y = (cards: number, n: number) =>
    100 - (100 * Math.min(cards, goal)) / goal + lane(n) * APART_PERCENT;
  const lines = useMemo(
    () =>
      seats.map((seat, n) => {
        const heights = frames.map((frame) => y(progressOf(frame.state, seat), n));
        const rises = heights.map((height, index) =>
          index > 0 && height !== heights[index - 1] ? `H${x(index)}V${height}` : "",
        );
        const d = `M0 ${heights[0]}${rises.join("")}H100`;
        return <path key={seat} d={d} stroke={SEAT_COLOURS[seat]} />;
      }),
    [frames],
  );
  const standings = seats.map((seat) => `${nameOf(state, seat)} ${progressOf(state, seat)}`);
  const left = `${x(playback.index.value)}%`;
  return (
    <div class="race">
      <span class="scale" aria-hidden="true">
        <span>{goal}</span>
        <span>0</span>
      </span>
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="levels" d="M0 0H100M0 50H100M0 100H100" />
          {lines}
        </svg>
        <span class="cursor" style={{ left }} />
        {seats.map((seat, n) => (
          <span
            key={seat}
            class="runner"
            style={{
              left: `calc(${left} + ${lane(n) * APART_PX}px)`,
              top: `${y(progressOf(state, seat), n)}%`,
            }}
          >
            <Piece seat={seat} />
          </span>
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={lastIndex}
        value={playback.index.value}
        aria-label={t("replay-progress")}
        title={t("replay-progress")}
        aria-valuetext={t("replay-standings", { round: state.round ?? 1, standings })}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

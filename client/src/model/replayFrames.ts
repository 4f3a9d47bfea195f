/** Splits a replay into frames, the positions at which playback can stop. */

import { GROUPS } from "../protocol/constants.generated.ts";
import type { Colour, GameEvent, Replay, ReviewedTurn, State } from "../protocol/generated.ts";
import { applyPatch } from "../protocol/mergePatch.ts";
import { cardsOf } from "./state.ts";

export interface Frame {
  /** The record's step that made `events`, or 0 for the deal. */
  step: number;
  events: GameEvent[];
  state: State;
}

/** A step without events, such as a commitment, is merged into the frame before it. */
export function framesOf({
  state,
  patches,
}: Pick<Replay, "state" | "patches">): [Frame, ...Frame[]] {
  const first = state.turn;
  let last: Frame = { step: 0, events: first ? [{ e: "started", first }] : [], state };
  const frames: [Frame, ...Frame[]] = [last];
  for (const { v, patch, events } of patches) {
    if (events.length > 0) {
      last = { step: v, events, state: last.state };
      frames.push(last);
    }
    last.state = applyPatch(last.state, patch) as State;
  }
  return frames;
}

export function frameAt(frames: readonly Frame[], step: number): number {
  return Math.max(
    0,
    frames.findLastIndex((frame) => frame.step <= step),
  );
}

/** Returns the size of a player's largest group of cards. */
export function progressOf(state: State, seat: Colour): number {
  return Math.max(...GROUPS.map((group) => cardsOf(state, seat, group).length));
}

/** A way on which a bot played, or a hint showed the move, is counted only in `helped`. */
export function tallyOf(review: readonly ReviewedTurn[], seat: Colour | undefined) {
  const all = review.filter((turn) => turn.seat === seat && turn.way);
  const own = all.filter((turn) => !turn.help);
  const missed = own.filter((turn) => !turn.taken);
  return {
    ways: own.length,
    found: own.length - missed.length,
    helped: all.length - own.length,
    missed,
  };
}

/** Finds the big moments among a game's events, and says how long the table dwells on each. */

import { QUIET_TURNS, SCENE_MS } from "../protocol/constants.generated.ts";
import type { DuelEnded, GameEvent, State, Thrown } from "../protocol/generated.ts";
import { applyPatch } from "../protocol/mergePatch.ts";
import { turned } from "./board.ts";

/** The times must match the animations in `table/scenes/DuelScene.css`. */
interface Timing {
  /** For this long the table shows `during`, which does not yet give the outcome away. */
  suspenseMs: number;
  /** For this long afterwards the outcome stays on show, while the game goes on. */
  lingerMs: number;
  during: State;
}

export type Moment = Timing &
  (
    | { kind: "duel"; thrown: Thrown | undefined; ended: DuelEnded | undefined }
    | { kind: "card"; wasLast: boolean }
    | { kind: "overtime" }
    | { kind: "stir"; isExplained: boolean }
  );

/** The rings spin for this long, after the turn that brought the stir has been shown. */
export const SPIN_MS = 1000;

/** Returns the state with the step's move made, and with nothing that follows from it. */
export function afterMove(before: State, events: readonly GameEvent[]): State {
  const moved = events.find((event) => event.e === "moved");
  const patch = moved &&
    before.rings && {
      rings: turned(before.rings, moved.rotate),
      players: { [moved.seat]: { at: moved.to } },
    };
  return applyPatch({ ...before, deadline: undefined }, patch ?? {}) as State;
}

/** A stir is a moment of its own, which follows any other moment of its step. */
export function stirMoment(
  before: State,
  events: readonly GameEvent[],
  isExplained: boolean,
): Moment {
  const during = { ...afterMove(before, events), quiet: QUIET_TURNS };
  // A duel's scene has been suspense enough, and `during` would bring the duel back.
  const suspenseMs = before.duel ? 0 : SCENE_MS.stirred - SPIN_MS;
  return { kind: "stir", isExplained, during, suspenseMs, lingerMs: isExplained ? 6000 : SPIN_MS };
}

export function momentOf(before: State, events: readonly GameEvent[]): Moment | undefined {
  const find = <Tag extends GameEvent["e"]>(tag: Tag) =>
    events.find((event): event is Extract<GameEvent, { e: Tag }> => event.e === tag);
  const [thrown, ended] = [find("throw"), find("duel_ended")];
  const during = afterMove(before, events);
  if (before.duel && (thrown || ended)) {
    const suspenseMs = (thrown ? SCENE_MS.throw : 0) + (ended ? SCENE_MS.duel_ended : 0);
    return { kind: "duel", thrown, ended, during, suspenseMs, lingerMs: 1500 };
  }
  if (find("took")) {
    const wasLast = !find("turned_up") && !find("over");
    const lingerMs = wasLast ? 2500 : 0;
    return { kind: "card", wasLast, during, suspenseMs: SCENE_MS.took, lingerMs };
  }
  return find("overtime") && { kind: "overtime", during, suspenseMs: 0, lingerMs: 2500 };
}

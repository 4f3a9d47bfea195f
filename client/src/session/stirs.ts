/** Remembers what a game's log does not say about its stirs, and whether one has been explained. */

import type { Rings } from "../model/board.ts";
import { type Placement, placementsOf } from "../model/history.ts";
import type { LogEntry } from "../model/logEntry.ts";
import { afterMove } from "../model/moments.ts";
import { load, save } from "../platform/storage.ts";
import type { GameEvent, State } from "../protocol/generated.ts";

const EXPLAINED = "stirExplained";

/** A stir is known by its outcome, because a replay's log and a room's are numbered differently. */
function keyOf(code: string, after: Rings): string {
  return `stir.${code}.${after}`;
}

/** Notes where the rings were, if the step has a stir. The note lasts as long as the tab. */
export function noteStir(before: State, events: readonly GameEvent[]): void {
  const stir = events.at(-1);
  if (stir?.e !== "stirred") return;
  const key = keyOf(before.code, stir.rings);
  if (!load(key, "sessionStorage")) save(key, afterMove(before, events).rings, "sessionStorage");
}

/** Returns the placement before each of the log's entries, as far as this tab can know it. */
export function knownPlacements(state: State, log: readonly LogEntry[]): (Placement | undefined)[] {
  const first = log.find(({ event }) => event.e === "stirred")?.event;
  const noted =
    first?.e === "stirred"
      ? load<Rings>(keyOf(state.code, first.rings), "sessionStorage")
      : undefined;
  return placementsOf(state, log, noted);
}

/** Returns true for the first stir that anybody sees in this browser. */
export function takeExplanation(): boolean {
  if (document.hidden || load(EXPLAINED)) return false;
  save(EXPLAINED, true);
  return true;
}

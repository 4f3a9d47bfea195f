/** Works out earlier positions of a game from its present state and its log. */

import type { Colour, State } from "../protocol/generated.ts";
import { type Rings, type Space, turned } from "./board.ts";
import type { LogEntry } from "./logEntry.ts";
import { playersOf } from "./state.ts";

export interface Placement {
  rings: Rings;
  pieces: ReadonlyMap<Colour, Space>;
}

export function placementOf(state: State): Placement {
  const pieces = playersOf(state).flatMap(([seat, { at }]) => (at ? [[seat, at] as const] : []));
  return { rings: state.rings ?? [0, 0, 0], pieces: new Map(pieces) };
}

/**
 * Returns the placement before each of the log's entries, and then the present one. A stir's event
 * does not say where the rings were, and no event has the rings of the deal. So the placements up
 * to the first stir are undefined, unless `beforeFirstStir` is given.
 */
export function placementsOf(
  state: State,
  log: readonly LogEntry[],
  beforeFirstStir: Rings | undefined,
): (Placement | undefined)[] {
  const beforeStirs: (Rings | undefined)[] = [];
  let reached: Rings | undefined;
  for (const { event } of log) {
    if (event.e === "moved") reached &&= turned(reached, event.rotate);
    if (event.e !== "stirred") continue;
    beforeStirs.push(reached ?? beforeFirstStir);
    reached = event.rings;
  }
  let { rings, pieces }: { rings: Rings | undefined } & Omit<Placement, "rings"> =
    placementOf(state);
  const earlier = log.toReversed().map(({ event }) => {
    if (event.e === "stirred") rings = beforeStirs.pop();
    if (event.e === "moved") {
      rings &&= turned(rings, event.rotate.map((by) => -by) as Rings);
      pieces = new Map(pieces).set(event.seat, event.start);
    }
    return rings && { rings, pieces };
  });
  return [...earlier.reverse(), placementOf(state)];
}

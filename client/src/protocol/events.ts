/** Lists the game events that this release knows. A newer server may send others. */

import type { GameEvent } from "./generated.ts";

const KNOWN: Record<GameEvent["e"], true> = {
  joined: true,
  left: true,
  released: true,
  started: true,
  moved: true,
  took: true,
  turned_up: true,
  duel: true,
  throw: true,
  duel_ended: true,
  extra_turn: true,
  drew: true,
  missed: true,
  resigned: true,
  handed_over: true,
  taken_back: true,
  overtime: true,
  stirred: true,
  over: true,
};

/**
 * Drops unknown events. The duel verifier checks which event follows which, and an unknown event in
 * between would fail that check.
 */
export function knownEvents(events: GameEvent[]): GameEvent[] {
  return events.filter(({ e }) => Object.hasOwn(KNOWN, e));
}

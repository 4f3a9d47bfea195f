/** Searches for the moves that hints show: a way to a space, or a good move if there is none. */

import { bandOf, type Rings, type Space, turned } from "./board.ts";
import type { Maze } from "./maze.ts";
import { ROTATIONS } from "./rotation.ts";
import { Solver, type Way } from "./solver.ts";

/** The simplest rotation that opens a way to one of `goals`. */
export function findWay(
  maze: Maze,
  rings: Rings,
  at: Space,
  goals: readonly Space[],
): Way | undefined {
  for (const rotation of ROTATIONS) {
    const reach = maze.reach(turned(rings, rotation), at);
    const to = goals.find((goal) => reach.has(goal));
    if (to) return { rotation, to };
  }
  return undefined;
}

export interface WaitingMove extends Way {
  /** Whether fewer turns are needed afterwards. It is false only if all such moves were tried. */
  isCloser: boolean;
  /** Whether the goal is then one turn away, unless the rings are turned meanwhile. */
  isClose: boolean;
  /** Whether the rival then has no way to the goal. */
  blocks: boolean;
}

// In every maze, a lone player gets from any space to any other within this many turns.
const MOST_TURNS = 6;
// Players who always block can keep a card from each other to the end of the game.
const BLOCKS_FOR_POSITIONS = 4;

/**
 * Returns a move for a turn on which `goals` are out of reach. `seen` has the rings and the
 * player's space in each position since the card was turned up, and no move leads back to one.
 * Of the others, it takes one after which the fewest turns are needed. While the card is new it
 * prefers to block the rival, and then to have many ways, since some will outlast a rotation.
 */
export function findWaitingMove(
  maze: Maze,
  rings: Rings,
  at: Space,
  goals: readonly Space[],
  rival: Space | undefined,
  seen: readonly (readonly [Rings, Space | undefined])[],
): WaitingMove | undefined {
  const solver = new Solver(maze, ...goals);
  const tried = new Set([[rings, at], ...seen].map(String));
  const mayBlock = tried.size <= BLOCKS_FOR_POSITIONS;
  const moves = ROTATIONS.flatMap((rotation) => {
    const after = turned(rings, rotation);
    const blocks = rival !== undefined && solver.countWays(after, rival, 1) === 0;
    return [...maze.reach(after, at).keys()]
      .filter((to) => !goals.includes(to) && !tried.has(String([after, to])))
      .map((to) => ({ rotation, to, after, blocks }));
  });
  for (let turns = 1; turns <= MOST_TURNS; turns++) {
    const [best] = moves
      .map((move) => ({ ...move, ways: solver.countWays(move.after, move.to, turns) }))
      .filter(({ ways }) => ways > 0)
      .sort((a, b) => (mayBlock && Number(b.blocks) - Number(a.blocks)) || b.ways - a.ways);
    if (!best) continue;
    const { rotation, to, blocks } = best;
    // A player who stands with the opponent must step away, and so gets closer by doing that.
    const isCloser = turns === 1 || solver.countWays(rings, at, turns) === 0;
    return { rotation, to, isCloser, isClose: turns === 1, blocks };
  }
  return undefined;
}

/** Returns whether the area reachable from `start` is on the inner ring or has a doorway to it. */
export function touchesInnerRing(maze: Maze, rings: Rings, start: Space): boolean {
  return [...maze.reach(rings, start).keys()].some(
    (space) => bandOf(space) === 5 || (bandOf(space) === 4 && maze.in.has(space)),
  );
}

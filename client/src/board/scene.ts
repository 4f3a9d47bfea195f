/** Computes what the board shows: the move being planned, or an earlier position from the log. */

import type { Space } from "../model/board.ts";
import { type Placement, placementOf } from "../model/history.ts";
import type { LogEntry } from "../model/logEntry.ts";
import type { Maze } from "../model/maze.ts";
import { playersOf, quietOf } from "../model/state.ts";
import type { Colour, GameSummary, Moved, State } from "../protocol/generated.ts";
import type { MovePreview } from "../session/movePlan.ts";
import { knownPlacements } from "../session/stirs.ts";

const NOTHING: ReadonlySet<Space> = new Set();

export interface Scene extends Placement {
  maze: Maze;
  turn: Colour | undefined;
  card: string | undefined;
  /** The count of quiet turns, at a table with the stir. */
  quiet: number | undefined;
  /** Cards that are in a hand or have left the game. */
  taken: ReadonlySet<string>;
  lit: ReadonlySet<Space>;
  outlined: ReadonlySet<Space>;
  /** A faint route is the last move that was played. Any other is planned or being shown again. */
  route: { seat: Colour; path: readonly Space[]; isFaint?: boolean } | undefined;
}

function atRest(state: State, maze: Maze): Scene {
  const players = playersOf(state);
  return {
    maze,
    ...placementOf(state),
    turn: state.turn,
    card: state.card,
    quiet: quietOf(state),
    taken: new Set([...players.flatMap(([, player]) => player.cards), ...(state.spent ?? [])]),
    lit: NOTHING,
    outlined: NOTHING,
    route: undefined,
  };
}

export type Position = Pick<GameSummary, "v" | "maze" | "rings" | "pieces"> &
  Pick<State, "turn" | "card" | "quiet">;

export function summaryScene({ rings, pieces, turn, card, quiet }: Position, maze: Maze): Scene {
  const placed = new Map(Object.entries(pieces) as [Colour, Space][]);
  const unmarked = { taken: NOTHING, lit: NOTHING, outlined: NOTHING, route: undefined };
  return { maze, rings, pieces: placed, turn, card, quiet, ...unmarked };
}

/** Returns the last move, unless a stir has since taken its route apart. */
function lastMoveIn(log: readonly LogEntry[]): Moved | undefined {
  const last = log.findLast(({ event }) => event.e === "moved" || event.e === "stirred")?.event;
  return last?.e === "moved" ? last : undefined;
}

export function presentScene(
  state: State,
  maze: Maze,
  preview: MovePreview,
  log: readonly LogEntry[],
  pointedAt: Space | undefined,
): Scene {
  const { rings, walker, at, open, isLit } = preview;
  const scene = {
    ...atRest(state, maze),
    rings,
    lit: isLit ? open : NOTHING,
    outlined: preview.approach,
  };
  const to = isLit && pointedAt && open.has(pointedAt) ? pointedAt : preview.to;
  if (walker && at && to && to !== at) {
    return { ...scene, route: { seat: walker, path: isLit ? maze.path(rings, at, to) : [to, to] } };
  }
  const last = lastMoveIn(log);
  if (!last || String(rings) !== String(state.rings)) return scene;
  const path = maze.path(rings, last.start, last.to);
  return { ...scene, route: { seat: last.seat, path, isFaint: true } };
}

/** Returns the board as it was after the log's first `count` entries, if that is known. */
export function pastScene(
  state: State,
  maze: Maze,
  log: readonly LogEntry[],
  count: number,
): Scene | undefined {
  const placement = knownPlacements(state, log)[count];
  if (!placement) return undefined;
  const taking = log.slice(Math.max(0, count - 1)).find(({ event }) => event.e === "took")?.event;
  const card = taking?.e === "took" ? taking.card : state.card;
  const move = lastMoveIn(log.slice(0, count));
  const route = move && { seat: move.seat, path: maze.path(placement.rings, move.start, move.to) };
  return { ...atRest(state, maze), ...placement, card, turn: route?.seat, route };
}

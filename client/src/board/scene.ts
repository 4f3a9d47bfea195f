/** What the board should show, worked out from the state and the move being tried. */
import type { Rings, Space } from "../game/board.ts";
import type { Maze } from "../game/maze.ts";
import type { Outlook } from "../game/plan.ts";
import { playersOf } from "../game/state.ts";
import type { Colour, State } from "../net/protocol.ts";

export interface Scene {
  maze: Maze;
  rings: Rings;
  pieces: ReadonlyMap<Colour, Space>;
  turn: Colour | undefined;
  card: string | undefined;
  /** Cards that are in a hand or have left the game. */
  taken: ReadonlySet<string>;
  lit: ReadonlySet<Space>;
  /** The way that confirming would go. */
  route: { seat: Colour; path: readonly Space[] } | undefined;
}

export function sceneOf(state: State, maze: Maze, outlook: Outlook): Scene {
  const players = playersOf(state);
  const pieces = new Map(players.flatMap(([seat, { at }]) => (at ? [[seat, at] as const] : [])));
  const { rings, walker, to } = outlook;
  const start = walker && pieces.get(walker);
  return {
    maze,
    rings,
    pieces,
    turn: state.turn,
    card: state.card,
    taken: new Set([...players.flatMap(([, player]) => player.cards), ...(state.spent ?? [])]),
    lit: outlook.reach,
    route: start && to ? { seat: walker, path: maze.path(rings, start, to) } : undefined,
  };
}

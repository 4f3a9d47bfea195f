/** The move that this person is trying out. It stays in the browser until they confirm it. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Colour, State } from "../net/protocol.ts";
import { type Ring, type Rings, SPACES, type Space, turned } from "./board.ts";
import type { Maze } from "./maze.ts";
import { flawOf, isRotation, NO_ROTATION, withRing } from "./rotation.ts";
import { isOvertime } from "./state.ts";

interface Draft {
  /** The position that it was made for. Once that has changed, the draft is void. */
  position: string;
  rotation: Rings;
  chosen?: Space;
}

export interface Outlook {
  rotation: Rings;
  rings: Rings;
  flaw: ReturnType<typeof flawOf>;
  isOwnMove: boolean;
  /** Whose piece the reach is shown for. */
  walker: Colour | undefined;
  /** Empty when nothing is being tried. */
  reach: ReadonlySet<Space>;
  picture: Space | undefined;
  /** Where confirming would go: the space chosen, else the card if in reach, else nowhere. */
  to: Space | undefined;
}

function positionOf(state: State | undefined): string {
  if (!state) return "";
  return JSON.stringify([state.rings, state.turn, state.round, state.phase === "move"]);
}

export class Plan {
  private readonly stored = signal<Draft | undefined>(undefined);
  private readonly draft = computed((): Draft => {
    const position = positionOf(this.state.value);
    const stored = this.stored.value;
    return stored?.position === position ? stored : { position, rotation: NO_ROTATION };
  });

  readonly outlook = computed((): Outlook | undefined => {
    const state = this.state.value;
    const maze = this.maze.value;
    if (!state?.rings || !maze) return undefined;
    const { rotation, chosen } = this.draft.value;
    const seat = this.seat.value;
    const isOwnMove = state.phase === "move" && state.turn === seat;
    const walker = seat && state.players[seat]?.at ? seat : state.turn;
    const at = walker && state.players[walker]?.at;
    const rings = turned(state.rings, rotation);
    const reach = new Set(
      at && (isOwnMove || isRotation(rotation))
        ? isOvertime(state)
          ? SPACES
          : maze.reach(rings, at).keys()
        : [],
    );
    const picture = state.card ? maze.plan.pictures[state.card] : undefined;
    const to = [chosen, picture, at].find((space) => space && reach.has(space));
    return { rotation, rings, flaw: flawOf(rotation), isOwnMove, walker, reach, picture, to };
  });

  constructor(
    private readonly state: ReadonlySignal<State | undefined>,
    private readonly maze: ReadonlySignal<Maze | undefined>,
    private readonly seat: ReadonlySignal<Colour | undefined>,
  ) {}

  turn(ring: Ring, by: number): void {
    const { position, rotation } = this.draft.value;
    this.stored.value = { position, rotation: withRing(rotation, ring, rotation[ring] + by) };
  }

  choose(space: Space): void {
    if (this.outlook.value?.reach.has(space)) {
      this.stored.value = { ...this.draft.value, chosen: space };
    }
  }

  reset(): void {
    this.stored.value = undefined;
  }
}

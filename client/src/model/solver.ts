/** Computes from where one of some spaces can be reached within a number of turns. */

import { HOURS } from "../protocol/constants.generated.ts";
import { BANDS, bandOf, numberOf, offsetOf, type Rings, type Space, turned } from "./board.ts";
import type { Maze } from "./maze.ts";
import { ROTATIONS } from "./rotation.ts";

export interface Way {
  rotation: Rings;
  to: Space;
}

/** A set of spaces, as one number for each band with a bit for each of its spaces. */
type Spaces = number[];

const WHOLE_BAND = (1 << HOURS) - 1;

function setOf(spaces: Iterable<Space>): Spaces {
  const set = [...BANDS].map(() => 0);
  for (const space of spaces) {
    set[bandOf(space)] = (set[bandOf(space)] ?? 0) | (1 << (numberOf(space) - 1));
  }
  return set;
}

/** Moves a band's spaces clockwise, by up to twelve steps either way. */
function shifted(bits: number, steps: number): number {
  const by = (steps + HOURS) % HOURS;
  return ((bits << by) | (bits >> (HOURS - by))) & WHOLE_BAND;
}

export class Solver {
  private readonly known = new Map<number, Spaces>();
  private readonly openings: Record<"cw" | "in" | "out", Spaces>;
  private readonly goals: readonly Space[];
  private readonly goalSet: Spaces;

  constructor(
    private readonly maze: Maze,
    ...goals: Space[]
  ) {
    this.openings = { cw: setOf(maze.cw), in: setOf(maze.in), out: setOf(maze.out) };
    this.goals = goals;
    this.goalSet = setOf(goals);
  }

  /** Counts the rotations with which a piece can begin, if it is to arrive within `turns`. */
  countWays(rings: Rings, at: Space, turns: number): number {
    return ROTATIONS.filter((by) => this.arrives(rings, by, at, turns)).length;
  }

  /** Returns the simplest first move of a piece that is to arrive within `turns`. */
  findMove(rings: Rings, at: Space, turns: number): Way | undefined {
    const rotation = ROTATIONS.find((by) => this.arrives(rings, by, at, turns));
    if (!rotation) return undefined;
    const after = turned(rings, rotation);
    const stops = [...this.maze.reach(after, at).keys()];
    const to =
      this.goals.find((goal) => stops.includes(goal)) ??
      stops.find((stop) => this.countWays(after, stop, turns - 1) > 0);
    return to ? { rotation, to } : undefined;
  }

  /** Returns the simplest rotation after which the piece on `rival` cannot arrive in one turn. */
  findBlock(rings: Rings, rival: Space): Rings | undefined {
    return ROTATIONS.find((by) => this.countWays(turned(rings, by), rival, 1) === 0);
  }

  private arrives(rings: Rings, rotation: Rings, at: Space, turns: number): boolean {
    const band = this.startsFor(rings, rotation, turns)[bandOf(at)] ?? 0;
    return (band & (1 << (numberOf(at) - 1))) !== 0;
  }

  /** The spaces from which `turns` suffice, if the first of them begins with `rotation`. */
  private startsFor(before: Rings, rotation: Rings, turns: number): Spaces {
    // Nearly every call finds its answer known, so the key is made without building an array.
    let key = turns;
    for (let ring = 0; ring < 3; ring++) {
      key = key * HOURS + (((before[ring] ?? 0) + (rotation[ring] ?? 0) + HOURS) % HOURS);
    }
    const known = this.known.get(key);
    if (known) return known;
    const rings = turned(before, rotation);
    const stops = [...this.goalSet];
    for (const next of turns > 1 ? ROTATIONS : []) {
      const later = this.startsFor(rings, next, turns - 1);
      for (let band = 0; band < BANDS.length; band++) {
        stops[band] = (stops[band] ?? 0) | (later[band] ?? 0);
      }
    }
    this.spread(stops, rings);
    this.known.set(key, stops);
    return stops;
  }

  /** Adds all that `Maze.reach` would find from any of the spaces, a whole band at a time. */
  private spread(spaces: Spaces, rings: Rings): void {
    const { cw, in: inward, out } = this.openings;
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (let band = 0; band < BANDS.length; band++) {
        const [own, along] = [spaces[band] ?? 0, cw[band] ?? 0];
        const through = (other: number, theirs: Spaces, ours: Spaces) => {
          const steps = offsetOf(other, rings) - offsetOf(band, rings);
          return shifted((spaces[other] ?? 0) & (theirs[other] ?? 0), steps) & (ours[band] ?? 0);
        };
        let grown = own | shifted(own & along, 1) | (shifted(own, -1) & along);
        if (band > 0) grown |= through(band - 1, inward, out);
        if (band < BANDS.length - 1) grown |= through(band + 1, out, inward);
        spaces[band] = grown;
        hasGrown ||= grown !== own;
      }
    }
  }
}

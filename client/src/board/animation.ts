/** Animates the board by comparing each scene with the next. Input never waits for an animation. */

import { RINGS, type Ring, type Rings, type Space, shortWay } from "../model/board.ts";
import { SPIN_MS } from "../model/moments.ts";
import { HOURS } from "../protocol/constants.generated.ts";
import type { Colour } from "../protocol/generated.ts";
import { centreOf, type Polar } from "./geometry.ts";
import type { Scene } from "./scene.ts";

const TURN_MS = 260;
const STEP_MS = 70;
const LONGEST_WALK_MS = 700;

interface Walk {
  path: readonly Space[];
  startMs: number;
  durationMs: number;
}

/** A turn of the rings, which the browser's compositor plays without any script. */
export interface Turn {
  /** How many hours each ring starts from the place where it will rest. */
  hoursAway: Rings;
  startMs: number;
  durationMs: number;
  /** The rings jump through a few still positions, for those who ask for reduced motion. */
  isStepped?: boolean;
}

/** One instant of the animation. */
export interface Pose {
  /** Where the rings will rest, or where the pointer holds one. */
  rings: Rings;
  turn: Turn | undefined;
  /** The positions of the pieces that are walking. Pieces at rest are left out. */
  walkers: ReadonlyMap<Colour, Polar>;
}

/** Returns the milliseconds until a turn ends. */
export function remainingMs(turn: Turn, nowMs: number): number {
  return turn.startMs + turn.durationMs - nowMs;
}

/** Plays what is left of a turn on an element. The curve is the same as that of `eased`. */
export function play(element: Element, keyframes: PropertyIndexedKeyframes, turn: Turn): Animation {
  const easing = turn.isStepped ? "steps(3)" : "cubic-bezier(0.333, 0, 0.667, 1)";
  const animation = element.animate(keyframes, {
    duration: turn.durationMs,
    easing,
    fill: "backwards",
  });
  // A shared start keeps a ring and its sprites in step.
  animation.startTime = turn.startMs;
  return animation;
}

function eased(startMs: number, durationMs: number, nowMs: number): number {
  const part = Math.min(1, Math.max(0, (nowMs - startMs) / durationMs));
  return part * part * (3 - 2 * part);
}

/** Returns the point at the fraction `part` of a path, which curves with the bands. */
export function along(path: readonly Space[], rings: Rings, part: number): Polar {
  const steps = part * (path.length - 1);
  const index = Math.floor(steps);
  const from = centreOf(path[index] ?? "", rings);
  const to = centreOf(path[index + 1] ?? path[index] ?? "", rings);
  return {
    radius: from.radius + (to.radius - from.radius) * (steps - index),
    hour: from.hour + shortWay(to.hour - from.hour) * (steps - index),
  };
}

export class Animator {
  private turn: Turn | undefined;
  private dragged: { ring: Ring; offset: number } | undefined;
  private readonly walks = new Map<Colour, Walk>();

  constructor(public scene: Scene) {}

  /** A dragged ring follows the pointer. When the drag ends, it snaps to the scene's position. */
  dragRing(dragged: { ring: Ring; offset: number } | undefined, nowMs: number): void {
    const [from, isMidDrag] = [this.ringsAt(nowMs), this.dragged?.ring === dragged?.ring];
    this.dragged = dragged;
    if (!isMidDrag) this.startTurn(from, nowMs);
  }

  /**
   * Makes the turn that has just begun a stir's. Each ring goes round once more, against its
   * neighbours, so that even one that lands where it was is seen to take part.
   */
  spin(isStepped: boolean, nowMs: number): void {
    const from = this.ringsAt(nowMs);
    const hoursAway = RINGS.map((ring) => {
      const lap = isStepped ? 0 : HOURS * (ring === 1 ? 1 : -1);
      return lap - shortWay(this.scene.rings[ring] - from[ring]);
    }) as Rings;
    this.turn = { hoursAway, startMs: nowMs, durationMs: SPIN_MS, isStepped };
  }

  /** Ends all motion. A stepped turn has none, and goes on. */
  finish(): void {
    if (!this.turn?.isStepped) this.turn = undefined;
    this.walks.clear();
  }

  private restingRings(): Rings {
    const { dragged, scene } = this;
    return RINGS.map((ring) =>
      ring === dragged?.ring ? dragged.offset : scene.rings[ring],
    ) as Rings;
  }

  private ringsAt(nowMs: number): Rings {
    const { turn } = this;
    const rings = this.restingRings();
    if (!turn) return rings;
    const left = 1 - eased(turn.startMs, turn.durationMs, nowMs);
    return RINGS.map((ring) => rings[ring] + turn.hoursAway[ring] * left) as Rings;
  }

  private startTurn(from: Rings, nowMs: number): void {
    const hoursAway = RINGS.map((ring) =>
      ring === this.dragged?.ring ? 0 : -shortWay(this.scene.rings[ring] - from[ring]),
    ) as Rings;
    this.turn = hoursAway.some(Boolean)
      ? { hoursAway, startMs: nowMs, durationMs: TURN_MS }
      : undefined;
  }

  moveTo(next: Scene, nowMs: number): void {
    const [previous, from] = [this.scene, this.ringsAt(nowMs)];
    this.scene = next;
    if (RINGS.some((ring) => next.rings[ring] !== previous.rings[ring]))
      this.startTurn(from, nowMs);
    for (const [seat, at] of next.pieces) {
      const before = previous.pieces.get(seat);
      if (!before || before === at) continue;
      const path = next.maze.path(next.rings, before, at);
      this.walks.set(seat, {
        path,
        startMs: nowMs + Math.max(0, this.turn ? remainingMs(this.turn, nowMs) : 0),
        durationMs: Math.min(LONGEST_WALK_MS, (path.length + 2) * STEP_MS),
      });
    }
  }

  pose(nowMs: number): Pose {
    if (this.turn && remainingMs(this.turn, nowMs) <= 0) this.turn = undefined;
    const rings = this.restingRings();
    const walkers = new Map<Colour, Polar>();
    for (const [seat, { path, startMs, durationMs }] of this.walks) {
      const part = eased(startMs, durationMs, nowMs);
      if (part < 1) walkers.set(seat, along(path, rings, part));
      else this.walks.delete(seat);
    }
    return { rings, turn: this.turn, walkers };
  }
}

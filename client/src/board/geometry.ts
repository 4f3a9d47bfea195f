/** Where things lie on the canvas, in units in which it runs from -1 to 1. */
import {
  BANDS,
  bandOf,
  HOURS,
  hourOf,
  offsetOf,
  type Rings,
  type Space,
  spaceAt,
} from "../game/board.ts";

export const OUTER_RADIUS = 0.945;
export const HUB_RADIUS = 0.225;
export const BAND_WIDTH = (OUTER_RADIUS - HUB_RADIUS) / BANDS.length;
export const WALL_WIDTH = 0.021;
export const TURN = Math.PI * 2;

export interface Polar {
  radius: number;
  hour: number;
}

export type Point = readonly [x: number, y: number];

/** The radius of a band's outer rim. Band 6 gives the hub's. */
export function rimRadius(band: number): number {
  return OUTER_RADIUS - band * BAND_WIDTH;
}

export function angleOf(hour: number): number {
  return (hour / HOURS - 0.25) * TURN;
}

export function pointOf({ radius, hour }: Polar): Point {
  return [radius * Math.cos(angleOf(hour)), radius * Math.sin(angleOf(hour))];
}

export function polarOf([x, y]: Point): Polar {
  return { radius: Math.hypot(x, y), hour: (Math.atan2(y, x) / TURN + 0.25) * HOURS };
}

export function centreOf(space: Space, rings: Rings): Polar {
  return { radius: rimRadius(bandOf(space) + 0.5), hour: hourOf(space, rings) };
}

export function bandAt({ radius }: Polar): number | undefined {
  const band = Math.floor((OUTER_RADIUS - radius) / BAND_WIDTH);
  return band >= 0 && band < BANDS.length ? band : undefined;
}

export function spaceUnder(point: Point, rings: Rings): Space | undefined {
  const polar = polarOf(point);
  const band = bandAt(polar);
  return band === undefined
    ? undefined
    : spaceAt(band, Math.round(polar.hour - offsetOf(band, rings)));
}

/** Adds a space's outline to the path being built. */
export function traceSpace(path: CanvasPath, space: Space, rings: Rings): void {
  const band = bandOf(space);
  const hour = hourOf(space, rings);
  path.moveTo(...pointOf({ radius: rimRadius(band), hour: hour - 0.5 }));
  path.arc(0, 0, rimRadius(band), angleOf(hour - 0.5), angleOf(hour + 0.5));
  path.arc(0, 0, rimRadius(band + 1), angleOf(hour + 0.5), angleOf(hour - 0.5), true);
  path.closePath();
}

/** Defines the board's spaces, and where they lie for given ring positions. */

import { HOURS } from "../protocol/constants.generated.ts";

export type Space = string;
/** One number each for the outer, middle and inner ring, clockwise positive. */
export type Rings = [number, number, number];
export type Ring = 0 | 1 | 2;

export const BANDS = "ABCDEF";
export const RINGS: readonly Ring[] = [0, 1, 2];
export const RING_NAMES = ["outer", "middle", "inner"] as const;

export function modulo(value: number, base: number): number {
  return ((value % base) + base) % base;
}

export const SPACES: readonly Space[] = [...BANDS].flatMap((band) =>
  Array.from({ length: HOURS }, (_, index) => `${band}${index + 1}`),
);

/** The name is looked up, not built, because a frame needs hundreds. Off the board it is "". */
export function spaceAt(band: number, number: number): Space {
  return SPACES[band * HOURS + modulo(number - 1, HOURS)] ?? "";
}

export function bandOf(space: Space): number {
  return BANDS.indexOf(space.charAt(0));
}

export function numberOf(space: Space): number {
  return Number(space.slice(1));
}

export function ringOfBand(band: number): Ring | undefined {
  return band % 2 === 1 ? (((band - 1) / 2) as Ring) : undefined;
}

export function offsetOf(band: number, rings: Rings): number {
  const ring = ringOfBand(band);
  return ring === undefined ? 0 : rings[ring];
}

/** Returns a space's position on the clock face, which is fractional while its ring is turning. */
export function hourOf(space: Space, rings: Rings): number {
  return numberOf(space) + offsetOf(bandOf(space), rings);
}

export function turned(rings: Rings, rotation: Rings): Rings {
  return rings.map((offset, ring) => modulo(offset + (rotation[ring] ?? 0), HOURS)) as Rings;
}

/** Returns the equivalent rotation in the shorter direction, from -5 to 6 hours. */
export function shortWay(hours: number): number {
  return hours - HOURS * Math.ceil((hours - HOURS / 2) / HOURS);
}

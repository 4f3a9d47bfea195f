/** Paints a band's floor: its colour, the light in reach, and the stars that lead to the card. */

import { ringOfBand, spaceAt } from "../model/board.ts";
import { CHAMBERS, HOURS } from "../protocol/constants.generated.ts";
import type { Colour } from "../protocol/generated.ts";
import { RING_COLOURS, SEAT_COLOURS, STONE } from "../ui/pictures/palette.ts";
import {
  BAND_WIDTH,
  pointOf,
  rimRadius,
  SEAM,
  TURN,
  traceArc,
  traceSpoke,
  traceWedge,
} from "./geometry.ts";
import type { Context2D } from "./sprites.ts";
import type { Tile } from "./tiles.ts";

/** The light is a stack of strokes, each narrower and brighter. Widths are parts of a band. */
const GLOW = [
  [0.9, "#ffe88a60"],
  [0.66, "#ffe268c0"],
  [0.52, "#ffee94"],
  [0.32, "#fff8c8"],
] as const;
const STAR_SPACING = 0.11;
const STAR_RADIUS = 0.03;

/** `tiles` are neighbours, in clockwise order. */
export function paintFloor(ctx: Context2D, band: number, tiles: Tile[]): void {
  const ring = ringOfBand(band);
  fillTiles(ctx, band, tiles, ring === undefined ? STONE : RING_COLOURS[ring]);
  for (const [seat, space] of band === 0 ? Object.entries(CHAMBERS) : []) {
    const chamber = tiles.filter(({ hour }) => spaceAt(band, hour) === space);
    fillTiles(
      ctx,
      band,
      chamber,
      `${SEAT_COLOURS[seat as Colour]}${seat === "yellow" ? "70" : "d0"}`,
    );
  }
  paintLight(
    ctx,
    band,
    tiles.filter((tile) => tile.isLit),
  );
  paintStars(
    ctx,
    band,
    tiles.filter((tile) => tile.leadsToCard),
  );
}

/** Joins neighbouring tiles into runs, which are quicker to paint and have no seams. */
function runsOf(tiles: Tile[], stopsAtWalls: boolean): [first: Tile, last: Tile][] {
  const runs: [Tile, Tile][] = [];
  for (const tile of tiles) {
    const run = runs.at(-1);
    if (run?.[1].hour === tile.hour - 1 && (tile.isOpenBehind || !stopsAtWalls)) run[1] = tile;
    else runs.push([tile, tile]);
  }
  return runs;
}

function fillTiles(ctx: Context2D, band: number, tiles: Tile[], colour: string): void {
  ctx.beginPath();
  for (const [first, last] of runsOf(tiles, false)) {
    traceWedge(ctx, rimRadius(band), rimRadius(band + 1) - SEAM, first.hour - 0.5, last.hour + 0.5);
  }
  ctx.fillStyle = colour;
  ctx.fill();
}

/**
 * Traces the middle of the tiles' corridors, with a branch through each passage. The line stops
 * `inset` hours before a wall.
 */
function traceCorridors(ctx: Context2D, band: number, tiles: Tile[], inset: number): void {
  const middle = rimRadius(band + 0.5);
  const reach = (isOpen: boolean) => (isOpen ? 0.5 : 0.5 - inset);
  ctx.beginPath();
  for (const [first, last] of runsOf(tiles, true)) {
    traceArc(
      ctx,
      middle,
      first.hour - reach(first.isOpenBehind),
      last.hour + reach(last.isOpenAhead),
    );
  }
  for (const { hour, outer, inner } of tiles) {
    if (outer === "passage") traceSpoke(ctx, hour, middle, rimRadius(band));
    if (inner === "passage") traceSpoke(ctx, hour, middle, rimRadius(band + 1) - SEAM);
  }
}

/** The light fades towards the walls, where a ring's own colour still shows. */
function paintLight(ctx: Context2D, band: number, tiles: Tile[]): void {
  if (tiles.length === 0) return;
  traceCorridors(ctx, band, tiles, 0);
  for (const [width, colour] of GLOW) {
    ctx.lineWidth = BAND_WIDTH * width;
    ctx.strokeStyle = colour;
    ctx.stroke();
  }
}

function paintStars(ctx: Context2D, band: number, tiles: Tile[]): void {
  if (tiles.length === 0) return;
  const radius = rimRadius(band + 0.5);
  const count = Math.round((radius * TURN) / HOURS / STAR_SPACING);
  traceCorridors(ctx, band, tiles, 0.5 / count);
  ctx.lineWidth = 0.007;
  ctx.strokeStyle = "#fff";
  ctx.stroke();
  ctx.beginPath();
  for (const { hour } of tiles) {
    for (let star = 0; star < count; star++) {
      const [x, y] = pointOf({ radius, hour: hour - 0.5 + (star + 0.5) / count });
      for (let corner = 0; corner < 10; corner++) {
        const [dx, dy] = pointOf({
          radius: STAR_RADIUS * (corner % 2 ? 0.45 : 1),
          hour: (corner * HOURS) / 10,
        });
        if (corner === 0) ctx.moveTo(x + dx, y + dy);
        else ctx.lineTo(x + dx, y + dy);
      }
    }
  }
  ctx.fillStyle = "#fff";
  ctx.fill();
}

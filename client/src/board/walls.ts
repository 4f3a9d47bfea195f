/** Paints what is built on the board: its rim, paving, walls and shut doors. */

import { numberOf, spaceAt } from "../model/board.ts";
import type { Maze } from "../model/maze.ts";
import { CHAMBERS, HOURS } from "../protocol/constants.generated.ts";
import type { Colour } from "../protocol/generated.ts";
import { DOOR, GOLD, SEAT_SHAPES, WALL } from "../ui/pictures/palette.ts";
import {
  BAND_WIDTH,
  HALF_WALL,
  halfDoorway,
  OUTER_RADIUS,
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

/** How far a shut door stands out from the middle of the wall into its own band. */
const DOOR_DEPTH = 0.03;

/** Returns a pseudo-random number from 0 to 1 that is the same for the same seeds. */
function noise(...seeds: number[]): number {
  const mixed = Math.sin(seeds.reduce((sum, seed) => sum * 37.7 + seed, 1)) * 43758.5453;
  return mixed - Math.floor(mixed);
}

export function paintRim(ctx: Context2D): void {
  const gold = ctx.createLinearGradient(-0.7, -0.7, 0.7, 0.7);
  ["#fff0b8", GOLD, "#b9842c", GOLD, "#a87424"].forEach((colour, stop) => {
    gold.addColorStop(stop / 4, colour);
  });
  for (const [radius, fill] of [
    [1, gold],
    [OUTER_RADIUS + HALF_WALL * 0.8, WALL],
  ] as const) {
    ctx.beginPath();
    ctx.arc(0, 0, radius, 0, TURN);
    ctx.fillStyle = fill;
    ctx.fill();
  }
}

/** The paving is translucent, so that the floor's colour and its light show through. */
export function paintPaving(ctx: Context2D, band: number): void {
  const across = Math.round(rimRadius(band) * 4.5);
  for (let course = 0; course < 2; course++) {
    const [outer, width] = [rimRadius(band + course / 2), 1 / (across + course)];
    for (let stone = 0; stone < HOURS * (across + course); stone++) {
      ctx.beginPath();
      traceWedge(
        ctx,
        outer,
        outer - BAND_WIDTH / 2,
        stone * width + 0.5,
        (stone + 1) * width + 0.5,
      );
      ctx.fillStyle = `rgb(255 250 235 / ${noise(band, course, stone) * 0.11})`;
      ctx.fill();
      ctx.lineWidth = 0.002;
      ctx.strokeStyle = "#4a280010";
      ctx.stroke();
    }
  }
  ctx.beginPath();
  for (let n = 0; n < HOURS; n++) traceSpoke(ctx, n + 0.5, rimRadius(band), rimRadius(band + 1));
  ctx.lineWidth = 0.004;
  ctx.strokeStyle = `${WALL}30`;
  ctx.stroke();
  for (const [seat, space] of band === 0 ? Object.entries(CHAMBERS) : []) {
    ctx.save();
    ctx.translate(...pointOf({ radius: rimRadius(0.5), hour: numberOf(space) }));
    ctx.scale(0.028, 0.028);
    ctx.fillStyle = `${WALL}40`;
    ctx.fill(new Path2D(SEAT_SHAPES[seat as Colour]));
    ctx.restore();
  }
}

export function paintWalls(ctx: Context2D, maze: Maze, band: number): void {
  const walls = new Path2D();
  for (let number = 1; number <= HOURS; number++) {
    const space = spaceAt(band, number);
    for (const [rim, doorways] of [
      [band, maze.out],
      [band + 1, maze.in],
    ] as const) {
      const gap = doorways.has(space) ? halfDoorway(rim) : 0;
      // The slight overlap leaves no seam between one space's wall and the next.
      traceArc(walls, rimRadius(rim), number - 0.51, number - gap + (gap ? 0 : 0.01));
      traceArc(walls, rimRadius(rim), number + gap, number + 0.5);
    }
    if (!maze.cw.has(space)) traceSpoke(walls, number + 0.5, rimRadius(band), rimRadius(band + 1));
  }
  ctx.save();
  ctx.beginPath();
  ctx.arc(0, 0, rimRadius(band), 0, TURN);
  ctx.arc(0, 0, rimRadius(band + 1) - SEAM, TURN, 0, true);
  ctx.clip();
  // Two faint, wider strokes make the walls' shadow at a fraction of the cost of a blur.
  for (const [width, colour] of [
    [3.8, `${WALL}12`],
    [2.8, `${WALL}1c`],
    [2, WALL],
  ] as const) {
    ctx.lineWidth = HALF_WALL * width;
    ctx.strokeStyle = colour;
    ctx.stroke(walls);
  }
  ctx.restore();
}

/** A shut door is an arch that stands on the wall and bulges into the band that it belongs to. */
export function paintDoors(ctx: Context2D, band: number, tiles: Tile[]): void {
  ctx.beginPath();
  for (const { hour, outer, inner } of tiles) {
    if (outer === "door") traceDoor(ctx, hour, band, -1);
    if (inner === "door") traceDoor(ctx, hour, band + 1, 1);
  }
  ctx.fillStyle = DOOR;
  ctx.fill();
  ctx.lineJoin = "round";
  ctx.lineWidth = 0.006;
  ctx.strokeStyle = WALL;
  ctx.stroke();
}

function traceDoor(path: CanvasPath, hour: number, rim: number, outwards: 1 | -1): void {
  const at = (along: number, depth: number) =>
    pointOf({ radius: rimRadius(rim) + outwards * depth, hour: hour + along * halfDoorway(rim) });
  path.moveTo(...at(0, 0));
  for (const side of [-1, 1]) {
    path.lineTo(...at(side, 0));
    path.bezierCurveTo(
      ...at(side, DOOR_DEPTH),
      ...at(side * 0.7, DOOR_DEPTH),
      ...at(0, DOOR_DEPTH),
    );
    path.lineTo(...at(0, 0));
  }
}

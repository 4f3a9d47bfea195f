/** Paints the players' pieces and the route of a move. */

import type { Space } from "../model/board.ts";
import { HOURS } from "../protocol/constants.generated.ts";
import type { Colour } from "../protocol/generated.ts";
import { SEAT_COLOURS, SEAT_SHAPES, WALL } from "../ui/pictures/palette.ts";
import { along, type Pose } from "./animation.ts";
import {
  BAND_WIDTH,
  centreOf,
  HALF_WALL,
  hoursAlong,
  type Polar,
  pointOf,
  TURN,
  traceSpace,
} from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Context2D, SpriteTarget } from "./sprites.ts";

const PIECE_RADIUS = BAND_WIDTH * 0.5;
const SAMPLES_PER_STEP = 6;

export function paintRoute(ctx: Context2D, { route, rings, card, maze }: Scene): void {
  const end = route?.path.at(-1);
  if (!route || !end || route.path.length < 2) return;
  const samples = route.path.length * SAMPLES_PER_STEP - SAMPLES_PER_STEP;
  ctx.beginPath();
  for (let sample = 0; sample <= samples; sample++) {
    ctx.lineTo(...pointOf(along(route.path, rings, sample / samples)));
  }
  ctx.lineCap = "round";
  ctx.setLineDash([0, route.isFaint ? 0.05 : 0.04]);
  strokeOutlined(ctx, SEAT_COLOURS[route.seat], route.isFaint ? 0.011 : 0.02);
  ctx.setLineDash([]);
  // The wanted picture is framed by its sun already.
  if (route.isFaint || (card && end === maze.plan.pictures[card])) return;
  ctx.beginPath();
  traceSpace(ctx, end, rings, HALF_WALL * 1.6);
  strokeOutlined(ctx, SEAT_COLOURS[route.seat], 0.012);
}

function strokeOutlined(ctx: Context2D, colour: string, width: number): void {
  ctx.lineJoin = "round";
  ctx.strokeStyle = WALL;
  ctx.lineWidth = width + 0.008;
  ctx.stroke();
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** Where a piece stands, measured from its space's centre along the band and across it. */
type Slot = [along: number, across: number];

/** Returns the size of the pieces that share a space, and a slot for each. */
function arrange(count: number, radius: number, isOnCard: boolean): [size: number, slots: Slot[]] {
  const corners = (along: number, across: number): Slot[] => [
    [-along, across],
    [along, across],
    [-along, -across],
    [along, -across],
  ];
  // Pieces stand around the wanted picture, and leave it and its doorways in view.
  if (isOnCard) return count > 2 ? [0.044, corners(0.078, 0.044)] : [0.052, corners(0.1, 0)];
  if (count === 1) return [PIECE_RADIUS, [[0, 0]]];
  const pitch = Math.min(PIECE_RADIUS * 2, (radius * TURN) / HOURS / count);
  if (count > 2 && pitch < 0.08) return [0.043, corners(0.042, 0.042)];
  const row = Array.from({ length: count }, (_, n): Slot => [(n - (count - 1) / 2) * pitch, 0]);
  return [Math.min(PIECE_RADIUS, Math.max(0.046, pitch * 0.55)), row];
}

/** `zoom` enlarges the pieces, for a board that is too small to show them to scale. */
export function paintPieces(
  sprites: SpriteTarget,
  scene: Scene,
  { rings, walkers }: Pick<Pose, "rings" | "walkers">,
  zoom = 1,
): void {
  const standing = new Map<Space, Colour[]>();
  for (const [seat, space] of scene.pieces) {
    if (!walkers.has(seat)) standing.set(space, [...(standing.get(space) ?? []), seat]);
  }
  const picture = scene.card && scene.maze.plan.pictures[scene.card];
  for (const [space, seats] of standing) {
    const centre = centreOf(space, rings);
    const [size, slots] = arrange(seats.length, centre.radius, space === picture);
    seats.forEach((seat, index) => {
      const [along, across] = slots[index] ?? [0, 0];
      // An enlarged piece moves inwards, so that the board's edge does not cut it.
      const radius = Math.min(centre.radius + across * zoom, 1 - size * zoom * 1.25);
      const hour = centre.hour + hoursAlong(along * zoom, radius);
      paintPiece(sprites, seat, { radius, hour }, size * zoom, seat === scene.turn);
    });
  }
  for (const [seat, place] of walkers) paintPiece(sprites, seat, place, PIECE_RADIUS * 1.1, true);
}

function paintPiece(
  sprites: SpriteTarget,
  seat: Colour,
  at: Polar,
  size: number,
  isMover: boolean,
): void {
  sprites.place(`${seat} ${size} ${isMover}`, pointOf(at), size * 2, (ctx) => {
    const shape = new Path2D(SEAT_SHAPES[seat]);
    const pixels = ctx.getTransform().a * size;
    ctx.scale(size, size);
    ctx.lineJoin = "round";
    ctx.shadowColor = "#000000b0";
    ctx.shadowBlur = pixels * 0.35;
    ctx.shadowOffsetY = pixels * 0.2;
    ctx.strokeStyle = WALL;
    ctx.lineWidth = isMover ? 0.42 : 0.3;
    ctx.stroke(shape);
    ctx.shadowColor = "transparent";
    const sheen = ctx.createLinearGradient(-0.6, -1, 0.6, 1);
    sheen.addColorStop(0, "#ffffff50");
    sheen.addColorStop(0.5, "#ffffff00");
    sheen.addColorStop(1, "#00000028");
    for (const fill of [SEAT_COLOURS[seat], sheen]) {
      ctx.fillStyle = fill;
      ctx.fill(shape);
    }
    ctx.strokeStyle = "#fff";
    ctx.lineWidth = isMover ? 0.2 : 0.11;
    ctx.stroke(shape);
  });
}

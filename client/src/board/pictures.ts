/** Paints the cards' pictures on their spaces and in the hub. */

import icons from "virtual:icons";
import type { Rings, Space } from "../model/board.ts";
import type { Maze } from "../model/maze.ts";
import { kindOf } from "../model/state.ts";
import { HOURS, QUIET_TURNS } from "../protocol/constants.generated.ts";
import { CARD_COLOURS, GOLD, WALL } from "../ui/pictures/palette.ts";
import {
  BAND_WIDTH,
  centreOf,
  HALF_WALL,
  HUB_RADIUS,
  hoursAlong,
  type Point,
  pointOf,
  TURN,
} from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Context2D, SpriteTarget } from "./sprites.ts";

const ICON_BOX = 512;
/** A picture fills its corridor from wall to wall. */
const PICTURE_RADIUS = BAND_WIDTH / 2 - HALF_WALL + 0.003;
const ASIDE = 0.098;
const MARKS_RADIUS = HUB_RADIUS - 0.026;
const SUN_HOLE = 0.092;
const SUN_RADIUS = 0.14;
const SUN_RAYS = 12;

function paintIcon(ctx: Context2D, name: string, size: number, colour: string): void {
  ctx.translate(-size / 2, -size / 2);
  ctx.scale(size / ICON_BOX, size / ICON_BOX);
  ctx.fillStyle = colour;
  ctx.fill(new Path2D(icons[name]));
}

function paintDisc(ctx: Context2D, radius: number, fill: string | CanvasGradient): void {
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, TURN);
  ctx.fillStyle = fill;
  ctx.fill();
}

function radial(
  ctx: Context2D,
  from: number,
  to: number,
  inner: string,
  outer: string,
): CanvasGradient {
  const gradient = ctx.createRadialGradient(0, 0, from, 0, 0, to);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  return gradient;
}

function paintMedal(ctx: Context2D, card: string, radius: number): void {
  paintDisc(ctx, radius, CARD_COLOURS[kindOf(card)]);
  paintDisc(ctx, radius, radial(ctx, 0, radius, "#ffffff18", "#00000038"));
  paintIcon(ctx, card, radius * 1.56, "#fff");
}

/** The sun is hollow, so that it frames the wanted picture's doorways and does not hide them. */
function paintSun(ctx: Context2D): void {
  ctx.beginPath();
  for (let corner = 0; corner < SUN_RAYS * 2; corner++) {
    const radius = corner % 2 ? SUN_HOLE + 0.01 : SUN_RADIUS;
    ctx.lineTo(...pointOf({ radius, hour: (corner * HOURS) / (SUN_RAYS * 2) }));
  }
  ctx.closePath();
  ctx.moveTo(SUN_HOLE, 0);
  ctx.arc(0, 0, SUN_HOLE, 0, TURN, true);
  ctx.lineJoin = "round";
  ctx.lineWidth = 0.011;
  ctx.strokeStyle = WALL;
  ctx.stroke();
  ctx.fillStyle = radial(ctx, SUN_HOLE, SUN_RADIUS, "#ffe84f", "#ff5a00");
  ctx.fill("evenodd");
  // The rays stand out from lit floors, and this white ring stands out from all the others.
  ctx.beginPath();
  ctx.arc(0, 0, SUN_HOLE + 0.004, 0, TURN);
  ctx.lineWidth = 0.008;
  ctx.strokeStyle = "#fff";
  ctx.stroke();
}

/**
 * A picture keeps clear of its space's doorways. It steps aside if it may and the space is long
 * enough, and otherwise leans on the wall opposite.
 */
function placeOf(maze: Maze, space: Space, rings: Rings, mayStepAside: boolean): Point {
  const { radius, hour } = centreOf(space, rings);
  const [hasOuter, hasInner] = [maze.out.has(space), maze.in.has(space)];
  const room = (radius * TURN) / HOURS / 2 - PICTURE_RADIUS - HALF_WALL;
  const aside = mayStepAside && (hasOuter || hasInner) ? Math.max(0, Math.min(room, ASIDE)) : 0;
  const lean = aside === ASIDE ? 0 : (Number(hasInner) - Number(hasOuter)) * HALF_WALL;
  return pointOf({ radius: radius + lean, hour: hour + hoursAlong(aside, radius) });
}

/** A mark that counts is thicker as well as brighter. The last is red once the stir is next. */
function paintQuietMarks(ctx: Context2D, quiet: number): void {
  ctx.beginPath();
  ctx.arc(0, 0, MARKS_RADIUS, 0, TURN);
  ctx.lineWidth = 0.046;
  ctx.strokeStyle = WALL;
  ctx.stroke();
  for (let mark = 0; mark < QUIET_TURNS; mark++) {
    const angle = (part: number) => ((mark + part) / QUIET_TURNS - 0.25) * TURN;
    const isNext = mark === quiet && quiet === QUIET_TURNS - 1;
    ctx.beginPath();
    ctx.arc(0, 0, MARKS_RADIUS, angle(0.09), angle(0.91));
    ctx.lineWidth = mark < quiet ? 0.028 : 0.012;
    ctx.strokeStyle = mark < quiet ? GOLD : isNext ? "#ff6b57" : "#b3a7d9";
    ctx.stroke();
  }
}

/** Paints the hub with its count of quiet turns, and the wanted picture on its space. */
export function paintWanted(sprites: SpriteTarget, scene: Scene, rings: Rings): void {
  const { card, maze, quiet } = scene;
  const hasMarks = quiet !== undefined;
  sprites.place(`hub ${card} ${hasMarks}`, [0, 0], HUB_RADIUS, (ctx) => {
    paintDisc(ctx, HUB_RADIUS - HALF_WALL / 2, GOLD);
    paintDisc(ctx, HUB_RADIUS - HALF_WALL * 1.5, WALL);
    if (card) paintMedal(ctx, card, hasMarks ? MARKS_RADIUS - 0.024 : HUB_RADIUS - HALF_WALL * 1.8);
    else paintIcon(ctx, "duel", HUB_RADIUS * 1.1, GOLD);
  });
  const space = card && maze.plan.pictures[card];
  if (card && space) {
    const at = placeOf(maze, space, rings, false);
    sprites.place(`wanted ${card}`, at, SUN_RADIUS + 0.01, (ctx) => {
      paintSun(ctx);
      paintDisc(ctx, PICTURE_RADIUS + 0.004, "#fff");
      paintMedal(ctx, card, PICTURE_RADIUS - 0.001);
    });
  }
  // The marks come last, because the sun of a picture on the inner ring would hide one.
  if (hasMarks)
    sprites.place(`quiet ${quiet}`, [0, 0], HUB_RADIUS, (ctx) => paintQuietMarks(ctx, quiet));
}

/** Paints all other pictures. They come after the wanted one, so that its sun hides none of them. */
export function paintPictures(sprites: SpriteTarget, scene: Scene, rings: Rings): void {
  for (const [card, space] of Object.entries(scene.maze.plan.pictures)) {
    if (card === scene.card) continue;
    const isTaken = scene.taken.has(card);
    const at = placeOf(scene.maze, space, rings, true);
    sprites.place(`${card} ${isTaken}`, at, BAND_WIDTH / 2, (ctx) => {
      if (isTaken) return paintIcon(ctx, card, PICTURE_RADIUS * 1.4, `${WALL}48`);
      paintDisc(ctx, PICTURE_RADIUS, "#fff6dc");
      paintMedal(ctx, card, PICTURE_RADIUS - 0.003);
    });
  }
}

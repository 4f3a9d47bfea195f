/** The cards' pictures, on their spaces and in the hub. */
import icons from "virtual:icons";
import type { Rings } from "../game/board.ts";
import { kindOf } from "../game/state.ts";
import { BAND_WIDTH, centreOf, HUB_RADIUS, type Point, pointOf, TURN } from "./geometry.ts";
import { CARD_COLOURS, GOLD, WALL } from "./look.ts";
import type { Scene } from "./scene.ts";

type Pen = CanvasRenderingContext2D;

const ICON_BOX = 512;
const PATHS = new Map(Object.entries(icons).map(([name, path]) => [name, new Path2D(path)]));

function paintIcon(pen: Pen, name: string, [x, y]: Point, size: number, colour: string): void {
  const path = PATHS.get(name);
  if (!path) return;
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_BOX, size / ICON_BOX);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

function paintDisc(pen: Pen, [x, y]: Point, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

function paintCurrent(pen: Pen, card: string, at: Point, radius: number, rim: number): void {
  paintDisc(pen, at, radius + rim, GOLD);
  paintDisc(pen, at, radius, CARD_COLOURS[kindOf(card)]);
  paintIcon(pen, card, at, radius * 1.4, "#fff");
}

export function paintPictures(pen: Pen, scene: Scene, rings: Rings): void {
  for (const [card, space] of Object.entries(scene.maze.plan.pictures)) {
    const at = pointOf(centreOf(space, rings));
    if (scene.taken.has(card)) paintIcon(pen, card, at, BAND_WIDTH * 0.5, "#00000030");
    else if (card !== scene.card) {
      paintDisc(pen, at, BAND_WIDTH * 0.33, CARD_COLOURS[kindOf(card)]);
      paintIcon(pen, card, at, BAND_WIDTH * 0.48, "#ffffffe0");
    }
  }
  paintDisc(pen, [0, 0], HUB_RADIUS + 0.01, WALL);
  const space = scene.card && scene.maze.plan.pictures[scene.card];
  if (!scene.card || !space) {
    paintIcon(pen, "duel", [0, 0], HUB_RADIUS * 1.1, "#b9a582");
    return;
  }
  const at = pointOf(centreOf(space, rings));
  const glow = pen.createRadialGradient(...at, BAND_WIDTH * 0.4, ...at, BAND_WIDTH * 1.05);
  glow.addColorStop(0, "#ffe9a0e0");
  glow.addColorStop(1, "#ffd75a00");
  paintDisc(pen, at, BAND_WIDTH * 1.05, glow);
  paintCurrent(pen, scene.card, at, BAND_WIDTH * 0.43, 0.009);
  paintCurrent(pen, scene.card, [0, 0], HUB_RADIUS - 0.035, 0.01);
}

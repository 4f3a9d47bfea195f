/** Paints a scene once into a single canvas, for thumbnails and other boards that do not move. */

import { BANDS, offsetOf } from "../model/board.ts";
import { HOURS } from "../protocol/constants.generated.ts";
import { paintFloor } from "./floors.ts";
import { TURN } from "./geometry.ts";
import { paintPictures, paintWanted } from "./pictures.ts";
import { paintPieces, paintRoute } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { contextFor, type SpriteTarget } from "./sprites.ts";
import { tileOf } from "./tiles.ts";
import { paintDoors, paintPaving, paintRim, paintWalls } from "./walls.ts";

/** A smaller board leaves out what would only be specks, and enlarges its pieces. */
const DETAILED_FROM_PIXELS = 140;

/** `width` is the width in CSS pixels at which the page shows the canvas. */
export function paintStill(canvas: HTMLCanvasElement, scene: Scene, width: number): void {
  const { maze, rings } = scene;
  const ctx = contextFor(canvas, 1, (width * devicePixelRatio) / 2);
  const isDetailed = width >= DETAILED_FROM_PIXELS;
  paintRim(ctx);
  for (let band = 0; band < BANDS.length; band++) {
    const tiles = Array.from({ length: HOURS }, (_, hour) => tileOf(scene, band, hour));
    ctx.save();
    ctx.rotate((offsetOf(band, rings) / HOURS) * TURN);
    paintFloor(ctx, band, tiles);
    if (isDetailed) paintPaving(ctx, band);
    paintWalls(ctx, maze, band);
    if (isDetailed) paintDoors(ctx, band, tiles);
    ctx.restore();
  }
  const target: SpriteTarget = {
    place(_name, at, _radius, paint) {
      ctx.save();
      ctx.translate(...at);
      paint(ctx);
      ctx.restore();
    },
  };
  if (isDetailed) paintRoute(ctx, scene);
  paintWanted(target, scene, rings);
  if (isDetailed) paintPictures(target, scene, rings);
  paintPieces(target, scene, { rings, walkers: new Map() }, isDetailed ? 1 : 2);
}

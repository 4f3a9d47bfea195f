/** Keeps the bands' canvases up to date, by repainting only the quarters that have changed. */

import { BANDS, offsetOf } from "../model/board.ts";
import type { Maze } from "../model/maze.ts";
import { HOURS } from "../protocol/constants.generated.ts";
import { type Pose, play, type Turn } from "./animation.ts";
import { paintFloor } from "./floors.ts";
import type { Scene } from "./scene.ts";
import { type Context2D, contextFor } from "./sprites.ts";
import { type Tile, tileOf } from "./tiles.ts";
import { paintDoors, paintPaving, paintWalls } from "./walls.ts";

/** The hours of the spaces that show in each quarter of a canvas, clockwise from the top. */
const QUARTERS = [0, 3, 6, 9].map((first) => [first, first + 1, first + 2, first + 3]);

export interface Repaint {
  changesLight: boolean;
  run(): void;
}

export class Band {
  /** The band's paving and walls, which never change and are copied over its floor. */
  private readonly walls = document.createElement("canvas");
  private readonly shown: Tile[][] = [];
  private offset: number | undefined;
  private turn: Turn | undefined;
  private animation: Animation | undefined;

  constructor(
    private readonly ctx: Context2D,
    maze: Maze,
    private readonly band: number,
  ) {
    ctx.canvas.className = `band-${BANDS[band]}`;
    const pixelsPerUnit = ctx.getTransform().a;
    const wallsCtx = contextFor(this.walls, ctx.canvas.width / 2 / pixelsPerUnit, pixelsPerUnit);
    paintPaving(wallsCtx, band);
    paintWalls(wallsCtx, maze, band);
  }

  turnTo({ rings, turn }: Pose): void {
    const { canvas } = this.ctx;
    const offset = offsetOf(this.band, rings);
    if (offset !== this.offset) canvas.style.rotate = `${offset / HOURS}turn`;
    this.offset = offset;
    if (turn === this.turn) return;
    this.turn = turn;
    this.animation?.cancel();
    const away = turn && offsetOf(this.band, turn.hoursAway);
    if (away)
      this.animation = play(
        canvas,
        { rotate: [offset + away, offset].map((hours) => `${hours / HOURS}turn`) },
        turn,
      );
  }

  /** Returns the repaints after which the band shows this scene. */
  repaintsFor(scene: Scene): Repaint[] {
    const repaints: Repaint[] = [];
    for (const [quarter, hours] of QUARTERS.entries()) {
      const tiles = hours.map((hour) => tileOf(scene, this.band, hour));
      const differs = (key: keyof Tile) =>
        tiles.some((tile, index) => tile[key] !== this.shown[quarter]?.[index]?.[key]);
      const changesLight = differs("isLit") || differs("leadsToCard");
      if (changesLight || differs("outer") || differs("inner")) {
        repaints.push({ changesLight, run: () => this.repaint(quarter, tiles) });
      }
    }
    return repaints;
  }

  private repaint(quarter: number, tiles: Tile[]): void {
    const { ctx, walls, band } = this;
    const [boardUnits, size] = [ctx.getTransform(), Math.ceil(walls.width / 2)];
    const corner = [quarter < 2 ? size : 0, quarter % 3 === 0 ? 0 : size] as const;
    ctx.save();
    ctx.resetTransform();
    ctx.beginPath();
    ctx.rect(...corner, size, size);
    ctx.clip();
    ctx.clearRect(...corner, size, size);
    ctx.setTransform(boardUnits);
    paintFloor(ctx, band, tiles);
    ctx.resetTransform();
    ctx.drawImage(walls, 0, 0);
    ctx.setTransform(boardUnits);
    paintDoors(ctx, band, tiles);
    ctx.restore();
    this.shown[quarter] = tiles;
  }
}

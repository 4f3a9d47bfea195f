/**
 * Owns the board's canvases, and draws a frame only when something has changed. The plate and each
 * ring are canvases of their own, which the browser turns; a frame repaints just the top one.
 */
import { prefersStillness } from "../feel/preferences.ts";
import { HOURS, RINGS, type Ring } from "../game/board.ts";
import type { Maze } from "../game/maze.ts";
import { rimRadius } from "./geometry.ts";
import { paintDoors, paintOutline, paintShade } from "./light.ts";
import { paintBand, paintPlate } from "./masonry.ts";
import { Motion } from "./motion.ts";
import { paintPictures } from "./pictures.ts";
import { paintPieces, paintRoute } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { penFor, Stamps } from "./stamps.ts";

interface Easel {
  maze: Maze;
  pixels: number;
  pen: CanvasRenderingContext2D;
  stamps: Stamps;
}

export class Painter {
  private motion: Motion | undefined;
  private easel: Easel | undefined;
  private frame: number | undefined;
  private width = 0;
  private readonly plate: HTMLCanvasElement;
  private readonly rings: HTMLCanvasElement[];
  private readonly top: HTMLCanvasElement;
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.width = entry?.contentRect.width ?? 0;
    this.requestFrame();
  });

  constructor(host: HTMLElement) {
    const layer = (radius: number) => {
      const canvas = host.appendChild(document.createElement("canvas"));
      canvas.style.width = canvas.style.height = `${radius * 100}%`;
      return canvas;
    };
    this.plate = layer(1);
    this.rings = RINGS.map((ring) => layer(rimRadius(ring * 2 + 1)));
    this.top = layer(1);
    try {
      // This also reports a move to a screen with another pixel ratio, but Safari lacks it.
      this.resizes.observe(host, { box: "device-pixel-content-box" });
    } catch {
      this.resizes.observe(host);
    }
    if (!document.fonts.check("700 1px Cinzel")) {
      document.fonts.load("700 1px Cinzel").then(() => {
        this.easel = undefined;
        this.requestFrame();
      });
    }
  }

  show(scene: Scene, atOnce = false): void {
    this.motion ??= new Motion(scene);
    this.motion.moveTo(scene, performance.now());
    if (atOnce || prefersStillness() || document.hidden) this.motion.finish();
    this.requestFrame();
  }

  hold(held: { ring: Ring; offset: number } | undefined): void {
    this.motion?.hold(held, performance.now());
    if (prefersStillness()) this.motion?.finish();
    this.requestFrame();
  }

  stop(): void {
    this.resizes.disconnect();
    this.motion = undefined;
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.motion && this.width > 0) this.draw(this.motion);
    });
  }

  private prepare(maze: Maze): Easel {
    const pixels = Math.round(this.width * devicePixelRatio);
    if (this.easel?.maze === maze && this.easel.pixels === pixels) return this.easel;
    paintPlate(penFor(this.plate, 1, pixels / 2), maze);
    this.rings.forEach((canvas, ring) => {
      paintBand(penFor(canvas, rimRadius(ring * 2 + 1), pixels / 2), maze, ring * 2 + 1);
    });
    const pen = penFor(this.top, 1, pixels / 2);
    this.easel = { maze, pixels, pen, stamps: new Stamps(pen, pixels / 2) };
    return this.easel;
  }

  private draw(motion: Motion): void {
    const { scene } = motion;
    const { pen, stamps } = this.prepare(scene.maze);
    const pose = motion.pose(performance.now());
    const { rings } = pose;
    this.rings.forEach((canvas, ring) => {
      canvas.style.rotate = `${(rings[ring] ?? 0) / HOURS}turn`;
    });
    pen.clearRect(-1, -1, 2, 2);
    paintShade(pen, scene.lit, rings);
    paintOutline(pen, scene.maze, scene.outlined, rings);
    paintDoors(pen, scene.maze, rings);
    if (pose.walkers.size === 0) paintRoute(pen, scene, rings);
    paintPictures(stamps, scene, rings);
    paintPieces(stamps, scene, pose);
    if (pose.isMoving) this.requestFrame();
  }
}

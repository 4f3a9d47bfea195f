/** Owns the canvas: keeps it sharp, and draws a frame only when something has changed. */
import { paintFloor } from "./floor.ts";
import type { Point } from "./geometry.ts";
import { Motion } from "./motion.ts";
import { paintPictures } from "./pictures.ts";
import { paintPieces, paintRoute } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { paintWalls } from "./walls.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Painter {
  private motion: Motion | undefined;
  private frame: number | undefined;
  private readonly resizes = new ResizeObserver(() => this.requestFrame());

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.resizes.observe(canvas);
    document.fonts.ready.then(() => this.requestFrame());
  }

  show(scene: Scene): void {
    if (!this.motion || reducedMotion.matches || document.hidden) this.motion = new Motion(scene);
    else this.motion.moveTo(scene, performance.now());
    this.requestFrame();
  }

  pointUnder({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [((clientX - left) / width) * 2 - 1, ((clientY - top) / height) * 2 - 1];
  }

  stop(): void {
    this.resizes.disconnect();
    this.motion = undefined;
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const pen = this.canvas.getContext("2d");
    if (!pen || !this.motion) return;
    const pixels = Math.round(this.canvas.clientWidth * devicePixelRatio);
    if (this.canvas.width !== pixels || this.canvas.height !== pixels) {
      this.canvas.width = this.canvas.height = pixels;
    }
    const half = pixels / 2;
    pen.setTransform(half, 0, 0, half, half, half);
    pen.clearRect(-1, -1, 2, 2);
    const { scene } = this.motion;
    const pose = this.motion.pose(performance.now());
    paintFloor(pen, scene, pose.rings);
    paintWalls(pen, scene.maze, pose.rings);
    paintRoute(pen, scene, pose.rings);
    paintPictures(pen, scene, pose.rings);
    paintPieces(pen, scene, pose);
    if (pose.isMoving) this.requestFrame();
  }
}

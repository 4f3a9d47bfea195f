/** Draws a frame of the board when something has changed, and repaints as little as possible. */

import type { Ring } from "../model/board.ts";
import { prefersReducedMotion } from "../platform/preferences.ts";
import { Animator, remainingMs, type Turn } from "./animation.ts";
import { Layers } from "./layers.ts";
import { paintPictures, paintWanted } from "./pictures.ts";
import { paintPieces } from "./pieces.ts";
import type { Scene } from "./scene.ts";

export class Renderer {
  private animator: Animator | undefined;
  private layers: Layers | undefined;
  private frame: number | undefined;
  private turn: Turn | undefined;
  private startedRings = false;
  private turnEnd: ReturnType<typeof setTimeout> | undefined;
  private hasChanged = false;
  private width = 0;
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.width = entry?.contentRect.width ?? 0;
    this.change();
  });

  constructor(private readonly host: HTMLElement) {
    try {
      // This box also reports a change of the screen's pixel ratio, but Safari does not support it.
      this.resizes.observe(host, { box: "device-pixel-content-box" });
    } catch {
      this.resizes.observe(host);
    }
  }

  show(scene: Scene, how?: "atOnce" | "stirred"): void {
    const nowMs = performance.now();
    this.animator ??= new Animator(scene);
    this.animator.moveTo(scene, nowMs);
    if (how === "stirred") this.animator.spin(prefersReducedMotion(), nowMs);
    if (how === "atOnce" || prefersReducedMotion() || document.hidden) this.animator.finish();
    this.change();
  }

  dragRing(dragged: { ring: Ring; offset: number } | undefined): void {
    this.animator?.dragRing(dragged, performance.now());
    if (prefersReducedMotion()) this.animator?.finish();
    this.change();
  }

  stop(): void {
    this.resizes.disconnect();
    this.animator = undefined;
  }

  private change(): void {
    this.hasChanged = true;
    this.requestFrame();
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.animator && this.width > 0) this.draw(this.animator);
    });
  }

  private draw(animator: Animator): void {
    const { scene } = animator;
    const pixels = Math.round(this.width * devicePixelRatio);
    if (this.layers?.maze !== scene.maze || this.layers.pixels !== pixels) {
      this.layers = new Layers(this.host, scene.maze, pixels);
      this.layers.updateBands(scene, false);
    }
    const { layers } = this;
    const nowMs = performance.now();
    const pose = animator.pose(nowMs);
    const { turn, walkers } = pose;
    const isWalking = walkers.size > 0 && !turn;
    const isAtRest = !turn && !isWalking && pose.rings.every(Number.isInteger);
    layers.turnTo(pose);
    layers.showRoute(isAtRest ? scene : undefined);
    // A turn is set up over two frames: first the rings, which start slowly, then what they carry.
    // The compositor plays the rest, and later frames only repaint the bands.
    const startsRings = turn !== undefined && turn !== this.turn;
    const startsSprites = turn !== undefined && this.startedRings && !startsRings;
    [this.turn, this.startedRings] = [turn, startsRings];
    if (!startsRings && (this.hasChanged || !turn)) {
      this.hasChanged = false;
      paintWanted(layers.sprites, scene, pose.rings);
      paintPictures(layers.sprites, scene, pose.rings);
      paintPieces(layers.sprites, scene, pose);
      layers.sprites.show(turn);
    }
    if (!startsSprites) layers.updateBands(scene, !isAtRest || layers.isBehind);
    clearTimeout(this.turnEnd);
    if (startsRings || startsSprites || isWalking || layers.isBehind) this.requestFrame();
    else if (turn) this.turnEnd = setTimeout(() => this.requestFrame(), remainingMs(turn, nowMs));
  }
}

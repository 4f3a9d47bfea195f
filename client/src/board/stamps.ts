/** Small pictures that are painted once, and then only copied, so that a frame stays cheap. */
import type { Point } from "./geometry.ts";

type Pen = CanvasRenderingContext2D;

/** Sizes a canvas, and gives a pen on which it runs from `-radius` to `radius`. */
export function penFor(canvas: HTMLCanvasElement, radius: number, pixelsAUnit: number): Pen {
  canvas.width = canvas.height = Math.max(1, Math.round(radius * pixelsAUnit * 2));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  const half = canvas.width / 2;
  pen.setTransform(half / radius, 0, 0, half / radius, half, half);
  return pen;
}

export class Stamps {
  private readonly made = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly pen: Pen,
    private readonly pixelsAUnit: number,
  ) {}

  /** `paint` draws around the origin, and is called only the first time that `name` is seen. */
  press(name: string, [x, y]: Point, radius: number, paint: (pen: Pen) => void): void {
    let stamp = this.made.get(name);
    if (!stamp) {
      stamp = document.createElement("canvas");
      paint(penFor(stamp, radius, this.pixelsAUnit));
      this.made.set(name, stamp);
    }
    // On whole pixels it is copied as it is, which is both sharp and fast.
    const corner = (at: number) => Math.round((at + 1) * this.pixelsAUnit - stamp.width / 2);
    this.pen.save();
    this.pen.resetTransform();
    this.pen.drawImage(stamp, corner(x), corner(y));
    this.pen.restore();
  }
}

/** The board's canvases for one maze at one size. Each is repainted only when it would differ. */
import { BANDS, HOURS, RINGS, type Rings } from "../game/board.ts";
import type { Maze } from "../game/maze.ts";
import { rimRadius } from "./geometry.ts";
import { marksOf, paintMarks } from "./light.ts";
import { paintBand, paintPlate } from "./masonry.ts";
import { paintRoute } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { penFor, Stamps } from "./stamps.ts";

type Pen = CanvasRenderingContext2D;

interface Band {
  pen: Pen;
  /** Its stonework alone, which is copied over old marks. */
  bare: HTMLCanvasElement;
  checkedAgainst?: Scene;
  shows?: string;
}

export class Easel {
  readonly stamps: Stamps;
  private readonly bands: Band[];
  private readonly routePen: Pen;
  private routeShown: string | undefined;

  constructor(
    host: HTMLElement,
    readonly maze: Maze,
    readonly pixels: number,
  ) {
    host.replaceChildren();
    const sheet = (radius: number) => {
      const canvas = host.appendChild(document.createElement("canvas"));
      canvas.style.width = canvas.style.height = `${radius * 100}%`;
      return penFor(canvas, radius, pixels / 2);
    };
    paintPlate(sheet(1));
    this.bands = [...BANDS].map((_, band) => {
      // A margin of whole pixels keeps it sharp.
      const radius = 1 - (Math.floor(((1 - rimRadius(band)) * pixels) / 2) * 2) / pixels;
      const [pen, bare] = [sheet(radius), document.createElement("canvas")];
      pen.canvas.className = `band-${BANDS[band]}`;
      paintBand(penFor(bare, radius, pixels / 2), maze, band);
      return { pen, bare };
    });
    this.routePen = sheet(1);
    this.stamps = new Stamps(host.appendChild(document.createElement("div")), pixels / 2);
  }

  turnTo(rings: Rings): void {
    for (const ring of RINGS) {
      this.bands[ring * 2 + 1]?.pen.canvas.style.setProperty(
        "rotate",
        `${rings[ring] / HOURS}turn`,
      );
    }
  }

  showRoute(route: Scene["route"], rings: Rings): void {
    const { routePen: pen } = this;
    const shows = route && JSON.stringify([route, rings]);
    if (shows === this.routeShown) return;
    this.routeShown = shows;
    pen.clearRect(-1, -1, 2, 2);
    paintRoute(pen, route, rings);
  }

  /** Repaints up to `most` of the bands whose marks are out of date. */
  mark(scene: Scene, most = BANDS.length): void {
    let painted = 0;
    for (const [index, band] of this.bands.entries()) {
      if (band.checkedAgainst === scene) continue;
      band.checkedAgainst = scene;
      const marks = marksOf(scene, index);
      const shows = JSON.stringify(marks);
      if (shows === band.shows) continue;
      band.shows = shows;
      wipe(band);
      paintMarks(band.pen, index, marks);
      if (++painted === most) return;
    }
  }
}

function wipe({ pen, bare }: Band): void {
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = "copy";
  pen.drawImage(bare, 0, 0);
  pen.restore();
}

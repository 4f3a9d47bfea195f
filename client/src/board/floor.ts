/** The board's floor: the plate, the bands, the chambers, and the light on what is in reach. */
import { BANDS, CHAMBERS, HOURS, offsetOf, type Rings, ringOfBand, SPACES } from "../game/board.ts";
import type { Colour } from "../net/protocol.ts";
import { angleOf, OUTER_RADIUS, pointOf, rimRadius, TURN, traceSpace } from "./geometry.ts";
import { RING_COLOURS, SEAT_COLOURS, STONE, WALL } from "./look.ts";
import type { Scene } from "./scene.ts";

type Pen = CanvasRenderingContext2D;

export function paintFloor(pen: Pen, scene: Scene, rings: Rings): void {
  paintPlate(pen);
  for (let band = 0; band < BANDS.length; band++) paintBand(pen, band, offsetOf(band, rings));
  for (const [colour, space] of Object.entries(CHAMBERS)) {
    pen.beginPath();
    traceSpace(pen, space, rings);
    pen.fillStyle = `${SEAT_COLOURS[colour as Colour]}90`;
    pen.fill();
  }
  if (scene.lit.size === 0) return;
  // Shading what is out of reach keeps the rings' colours, which lighting the rest washes out.
  pen.beginPath();
  for (const space of SPACES) if (!scene.lit.has(space)) traceSpace(pen, space, rings);
  pen.fillStyle = "#0d101c75";
  pen.fill();
}

function paintPlate(pen: Pen): void {
  pen.beginPath();
  pen.arc(0, 0, 1, 0, TURN);
  pen.fillStyle = WALL;
  pen.fill();
  pen.save();
  // Browsers round very small font sizes, so text is set large and scaled down.
  pen.scale(0.001, 0.001);
  pen.font = "700 38px Cinzel, serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = "#b9a582";
  for (let hour = 1; hour <= HOURS; hour++) {
    const [x, y] = pointOf({ radius: (OUTER_RADIUS + 1) * 501, hour });
    pen.fillText(String(hour), x, y + 3);
  }
  pen.restore();
}

function paintBand(pen: Pen, band: number, offset: number): void {
  const [outer, inner] = [rimRadius(band), rimRadius(band + 1)];
  const ring = ringOfBand(band);
  pen.beginPath();
  pen.arc(0, 0, outer, 0, TURN);
  pen.arc(0, 0, inner, TURN, 0, true);
  pen.fillStyle = ring === undefined ? STONE : RING_COLOURS[ring];
  pen.fill();
  pen.beginPath();
  for (let number = 0; number < HOURS; number++) {
    const angle = angleOf(number + offset + 0.5);
    pen.moveTo(outer * Math.cos(angle), outer * Math.sin(angle));
    pen.lineTo(inner * Math.cos(angle), inner * Math.sin(angle));
  }
  pen.lineWidth = 0.003;
  pen.strokeStyle = "#00000030";
  pen.stroke();
}

/** The players' pieces, and the way that one of them is about to go. */
import type { Rings, Space } from "../game/board.ts";
import type { Colour } from "../net/protocol.ts";
import { BAND_WIDTH, centreOf, type Polar, pointOf, TURN, traceSpace } from "./geometry.ts";
import { SEAT_COLOURS, SEAT_SHAPES, WALL } from "./look.ts";
import { along, type Pose } from "./motion.ts";
import type { Scene } from "./scene.ts";

type Pen = CanvasRenderingContext2D;

const PIECE_RADIUS = BAND_WIDTH * 0.38;
const SAMPLES_A_STEP = 6;
const SHAPES = Object.fromEntries(
  Object.entries(SEAT_SHAPES).map(([seat, path]) => [seat, new Path2D(path)]),
) as Record<Colour, Path2D>;

export function paintRoute(pen: Pen, { route }: Scene, rings: Rings): void {
  const end = route?.path.at(-1);
  if (!route || !end || route.path.length < 2) return;
  const samples = route.path.length * SAMPLES_A_STEP - SAMPLES_A_STEP;
  pen.beginPath();
  for (let sample = 0; sample <= samples; sample++) {
    pen.lineTo(...pointOf(along(route.path, rings, sample / samples)));
  }
  pen.lineCap = "round";
  pen.setLineDash([0, 0.03]);
  strokeOutlined(pen, SEAT_COLOURS[route.seat], 0.013);
  pen.setLineDash([]);
  pen.beginPath();
  traceSpace(pen, end, rings);
  strokeOutlined(pen, SEAT_COLOURS[route.seat], 0.01);
}

function strokeOutlined(pen: Pen, colour: string, width: number): void {
  pen.lineJoin = "round";
  pen.strokeStyle = WALL;
  pen.lineWidth = width + 0.006;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function paintPieces(pen: Pen, scene: Scene, { rings, walkers }: Pose): void {
  const standing = new Map<Space, Colour[]>();
  for (const [seat, space] of scene.pieces) {
    if (!walkers.has(seat)) standing.set(space, [...(standing.get(space) ?? []), seat]);
  }
  const picture = scene.card && scene.maze.plan.pictures[scene.card];
  for (const [space, seats] of standing) {
    const { radius, hour } = centreOf(space, rings);
    // Pieces stand side by side, and step aside for the current card's picture.
    const places = seats.length + (space === picture ? 2 - (seats.length % 2) / 2 : 0);
    const size = PIECE_RADIUS * (places > 2 ? 0.8 : 1);
    const pitch = Math.min(0.9 / places, (size * 2.1 * 12) / (TURN * radius));
    seats.forEach((seat, index) => {
      const place = { radius, hour: hour + (index - (places - 1) / 2) * pitch };
      paintPiece(pen, seat, place, size, seat === scene.turn);
    });
  }
  for (const [seat, place] of walkers) paintPiece(pen, seat, place, PIECE_RADIUS * 1.1, true);
}

function paintPiece(pen: Pen, seat: Colour, place: Polar, size: number, isMover: boolean): void {
  pen.save();
  pen.translate(...pointOf(place));
  pen.scale(size, size);
  pen.lineJoin = "round";
  pen.strokeStyle = WALL;
  pen.lineWidth = isMover ? 0.62 : 0.42;
  pen.stroke(SHAPES[seat]);
  pen.fillStyle = SEAT_COLOURS[seat];
  pen.fill(SHAPES[seat]);
  pen.strokeStyle = "#fff";
  pen.lineWidth = isMover ? 0.28 : 0.14;
  pen.stroke(SHAPES[seat]);
  pen.restore();
}

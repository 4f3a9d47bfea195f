/** What changes as the rings turn: doors, the light on what is in reach, and the way to the card. */
import {
  BANDS,
  bandOf,
  HOURS,
  hourOf,
  numberOf,
  type Rings,
  type Space,
  shortWay,
  spaceAt,
} from "../game/board.ts";
import type { Maze } from "../game/maze.ts";
import { HALF_WALL, halfDoorway, rimRadius, traceArc, traceSpoke, traceWedge } from "./geometry.ts";
import { DOOR, GOLD, WALL } from "./look.ts";

type Pen = CanvasRenderingContext2D;

/** Each unbroken run of chosen spaces in a band, as the hours at which it starts and ends. */
function* runs(
  isChosen: (space: Space) => boolean,
  joins: (space: Space) => boolean,
  rings: Rings,
) {
  for (let band = 0; band < BANDS.length; band++) {
    const has = (number: number) => isChosen(spaceAt(band, number));
    const goesOn = (number: number) =>
      has(number) && has(number + 1) && joins(spaceAt(band, number));
    const starts = [...Array(HOURS).keys()].filter((number) => has(number) && !goesOn(number - 1));
    if (starts.length === 0 && has(0)) yield { band, from: 0, to: HOURS };
    for (const start of starts) {
      let length = 1;
      while (goesOn(start + length - 1)) length++;
      const from = hourOf(spaceAt(band, start), rings) - 0.5;
      yield { band, from, to: from + length };
    }
  }
}

/** A doorway that meets a wall gets a wooden door. Where two doorways meet, the floor runs through. */
export function paintDoors(pen: Pen, maze: Maze, rings: Rings): void {
  const [doors, planks] = [new Path2D(), new Path2D()];
  for (const [doorways, facing, side] of [
    [maze.in, maze.out, 1],
    [maze.out, maze.in, -1],
  ] as const) {
    for (const space of doorways) {
      const [band, hour] = [bandOf(space), hourOf(space, rings)];
      const rim = side === 1 ? band + 1 : band;
      const half = halfDoorway(rim);
      const askew = hour - hourOf(spaceAt(band + side, numberOf(space)), rings);
      const opposite = spaceAt(band + side, numberOf(space) + Math.round(askew));
      if (facing.has(opposite) && Math.abs(shortWay(askew - Math.round(askew))) < half / 2)
        continue;
      const [back, front] = [rimRadius(rim), rimRadius(rim) + side * HALF_WALL * 1.25];
      traceArc(doors, (back + front) / 2, hour - half, hour + half);
      for (const part of [-1, -0.5, 0, 0.5, 1]) traceSpoke(planks, hour + part * half, back, front);
    }
  }
  pen.lineCap = "butt";
  pen.lineWidth = HALF_WALL * 1.25;
  pen.strokeStyle = DOOR;
  pen.stroke(doors);
  pen.lineWidth = 0.004;
  pen.strokeStyle = WALL;
  pen.stroke(planks);
}

/** Shading what is out of reach keeps the rings' colours, which lighting the rest washes out. */
export function paintShade(pen: Pen, lit: ReadonlySet<Space>, rings: Rings): void {
  if (lit.size === 0) return;
  pen.beginPath();
  for (const { band, from, to } of runs(
    (space) => !lit.has(space),
    () => true,
    rings,
  )) {
    traceWedge(pen, rimRadius(band), rimRadius(band + 1), from, to);
  }
  pen.fillStyle = "#141a3c5c";
  pen.fill();
}

export function paintOutline(pen: Pen, maze: Maze, spaces: ReadonlySet<Space>, rings: Rings): void {
  if (spaces.size === 0) return;
  const inset = HALF_WALL * 1.7;
  pen.beginPath();
  for (const { band, from, to } of runs(
    (s) => spaces.has(s),
    (s) => maze.cw.has(s),
    rings,
  )) {
    const aside = (inset * 1.9) / rimRadius(band + 0.5);
    traceWedge(pen, rimRadius(band) - inset, rimRadius(band + 1) + inset, from + aside, to - aside);
  }
  pen.lineJoin = "round";
  pen.lineWidth = 0.007;
  pen.strokeStyle = GOLD;
  pen.stroke();
}

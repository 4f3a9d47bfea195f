/** Walls, open passages, and doorways that meet a wall, which show as shut wooden doors. */
import { BANDS, bandOf, hourOf, type Rings, SPACES, shortWay } from "../game/board.ts";
import type { Maze } from "../game/maze.ts";
import { angleOf, pointOf, rimRadius, TURN, WALL_WIDTH } from "./geometry.ts";
import { DOOR, WALL } from "./look.ts";

type Pen = CanvasRenderingContext2D;

/** Half a doorway's width, in hours. Inner rims are short, so theirs take up more of a space. */
function halfDoorway(rim: number): number {
  return Math.min(0.3, 0.1 / rimRadius(rim));
}

function traceArc(path: CanvasPath, radius: number, from: number, to: number): void {
  path.moveTo(...pointOf({ radius, hour: from }));
  path.arc(0, 0, radius, angleOf(from), angleOf(to));
}

export function paintWalls(pen: Pen, maze: Maze, rings: Rings): void {
  const walls = new Path2D();
  const doors = new Path2D();
  for (let rim = 1; rim < BANDS.length; rim++) {
    const hours = (doorways: ReadonlySet<string>, band: number) =>
      [...doorways].filter((space) => bandOf(space) === band).map((space) => hourOf(space, rings));
    traceRim(walls, doors, rim, hours(maze.in, rim - 1), hours(maze.out, rim));
  }
  for (const space of SPACES) {
    if (maze.cw.has(space)) continue;
    const hour = hourOf(space, rings) + 0.5;
    walls.moveTo(...pointOf({ radius: rimRadius(bandOf(space)), hour }));
    walls.lineTo(...pointOf({ radius: rimRadius(bandOf(space) + 1), hour }));
  }
  pen.lineCap = "butt";
  pen.strokeStyle = WALL;
  pen.lineWidth = WALL_WIDTH;
  pen.stroke(walls);
  pen.strokeStyle = DOOR;
  pen.lineWidth = WALL_WIDTH * 0.55;
  pen.stroke(doors);
}

function traceRim(walls: Path2D, doors: Path2D, rim: number, outer: number[], inner: number[]) {
  const radius = rimRadius(rim);
  const half = halfDoorway(rim);
  const meets = (hour: number, others: number[]) =>
    others.some((other) => Math.abs(shortWay(other - hour)) < half / 2);
  const gaps = outer.filter((hour) => meets(hour, inner)).sort((a, b) => a - b);
  if (gaps.length === 0) {
    walls.moveTo(radius, 0);
    walls.arc(0, 0, radius, 0, TURN);
  }
  gaps.forEach((gap, index) => {
    traceArc(walls, radius, gap + half, (gaps[index + 1] ?? (gaps[0] ?? 0) + 12) - half);
  });
  for (const [own, other, side] of [
    [outer, inner, 1],
    [inner, outer, -1],
  ] as const) {
    for (const hour of own.filter((doorway) => !meets(doorway, other))) {
      traceArc(doors, radius + side * WALL_WIDTH * 0.45, hour - half, hour + half);
    }
  }
}

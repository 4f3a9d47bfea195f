/** Tests the solver and the waiting move against plain searches, on the published mazes. */

import { expect, test } from "vitest";
import reaches from "../../../protocol/vectors/reach.json";
import { type Rings, SPACES, type Space, turned } from "./board.ts";
import { Maze } from "./maze.ts";
import { ROTATIONS } from "./rotation.ts";
import { Solver } from "./solver.ts";
import { findWaitingMove, findWay } from "./ways.ts";

const POSITIONS = reaches.flatMap(({ maze: plan, cases }) => {
  const maze = new Maze(plan);
  const goals = Object.values(maze.plan.pictures);
  return cases.slice(0, 12).map(({ rings, start }, index) => ({
    maze,
    rings: rings as Rings,
    at: start,
    goal: goals[index] as Space,
    rival: goals[index + 1] as Space,
  }));
});
const WITHOUT_WAY = POSITIONS.filter(
  ({ maze, rings, at, goal }) => !findWay(maze, rings, at, [goal]),
);

test("the solver counts the first rotations that a plain search over two turns finds", () => {
  for (const { maze, rings, at, goal } of WITHOUT_WAY.slice(0, 4)) {
    const ways = ROTATIONS.map((rotation) => turned(rings, rotation)).filter((after) =>
      [...maze.reach(after, at).keys()].some((stop) => findWay(maze, after, stop, [goal])),
    );
    const solver = new Solver(maze, goal);
    expect([solver.countWays(rings, at, 1), solver.countWays(rings, at, 2)]).toEqual([
      0,
      ways.length,
    ]);
  }
});

test("the solver finds a way in one turn from the same spaces as the maze's own search", () => {
  for (const { maze, rings, goal } of POSITIONS) {
    const reaches = ROTATIONS.map((rotation) => maze.reach(turned(rings, rotation), goal));
    const solver = new Solver(maze, goal);
    expect(SPACES.map((at) => solver.countWays(rings, at, 1))).toEqual(
      SPACES.map((at) => reaches.filter((reach) => reach.has(at)).length),
    );
  }
});

test("a waiting move is legal, gets closer, and its reasons are true", () => {
  const reasons = new Set<string>();
  for (const { maze, rings, at, goal, rival } of WITHOUT_WAY) {
    const move = findWaitingMove(maze, rings, at, [goal], rival, []);
    if (!move) throw new Error("A ring can always be turned.");
    const [after, solver] = [turned(rings, move.rotation), new Solver(maze, goal)];
    expect(maze.reach(after, at).has(move.to)).toBe(true);
    expect([String(move.rotation), move.to]).not.toEqual(["0,0,0", at]);
    expect(move.isClose).toBe(findWay(maze, after, move.to, [goal]) !== undefined);
    expect(move.blocks).toBe(findWay(maze, after, rival, [goal]) === undefined);
    const turnsFrom = (from: Rings, space: Space) =>
      [1, 2, 3, 4, 5, 6].find((turns) => solver.countWays(from, space, turns) > 0) ?? 7;
    expect([move.isCloser, turnsFrom(after, move.to)]).toEqual([true, turnsFrom(rings, at) - 1]);
    reasons.add(`${move.isClose} ${move.blocks}`);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["true true", "true false"]));
});

test("when every closer move has been tried, the waiting move is new, and is not called closer", () => {
  const { maze, rings, at, goal, rival } = WITHOUT_WAY.find(
    (each) => new Solver(each.maze, each.goal).countWays(each.rings, each.at, 2) > 0,
  );
  const solver = new Solver(maze, goal);
  const seen = ROTATIONS.map((by) => turned(rings, by)).flatMap((after) =>
    SPACES.filter((to) => solver.countWays(after, to, 1) > 0).map((to) => [after, to]),
  );
  const move = findWaitingMove(maze, rings, at, [goal], rival, seen);
  expect(seen).not.toContainEqual([turned(rings, move.rotation), move.to]);
  expect(move.isCloser).toBe(false);
});

/** Tests planning a move: turning rings, choosing a space and asking for hints. */

import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Maze } from "../model/maze.ts";
import { MovePlan } from "./movePlan.ts";

// Red stands on A12, which is joined to A1. One clockwise step of the outer ring brings the doorway
// of B12, where the wanted card is, to the doorway of A1.
const MAZE = new Maze({
  id: 1,
  cw: ["A12"],
  in: ["A1"],
  out: ["B12"],
  pictures: { "troll-1": "B12", "troll-2": "F6" },
});
const STATE = {
  phase: "move",
  turn: "red",
  round: 1,
  rings: [0, 0, 0],
  card: "troll-1",
  options: { seats: 2, overtime: 0 },
  players: { red: { at: "A12", cards: [] }, yellow: { at: "A6", cards: [] } },
};

function planFor(change: object = {}) {
  const state = signal({ ...STATE, ...change });
  const plan = new MovePlan(state, signal(MAZE), signal("red"));
  return { plan, state, preview: () => plan.preview.value };
}

test("with the card out of reach, the planned move is to stay", () => {
  const { preview } = planFor();
  expect(preview()).toMatchObject({ isOwnMove: true, to: "A12" });
  expect([preview().open, preview().approach]).toEqual([new Set(["A12", "A1"]), new Set(["B12"])]);
});

test("a rotation that opens the way selects the card", () => {
  const { plan, preview } = planFor();
  plan.turn(0, 1);
  expect(preview()).toMatchObject({ rings: [1, 0, 0], to: "B12", approach: new Set() });
});

test("only a space in reach can be chosen", () => {
  const { plan, preview } = planFor();
  plan.choose("A1");
  plan.choose("B12");
  expect(preview().to).toBe("A1");
});

test("turning a ring clears the chosen space, unless the ring is at its limit", () => {
  const { plan, preview } = planFor();
  plan.set(0, 2);
  plan.choose("A1");
  plan.turn(0, 1);
  expect(preview()).toMatchObject({ rotation: [2, 0, 0], to: "A1" });
  plan.turn(0, -1);
  expect(preview().to).toBe("B12");
});

test("stepping through the spaces in reach wraps around", () => {
  const { plan, preview } = planFor();
  plan.turn(0, 1);
  plan.chooseNext(1);
  expect(preview().to).toBe("A1");
  plan.chooseNext(-1);
  expect(preview().to).toBe("B12");
});

test("an illegal rotation is previewed with its reason, and a reset undoes it", () => {
  const { plan, preview } = planFor();
  plan.turn(2, 3);
  plan.choose("A1");
  expect(preview().rotationError).toBe("innerAlone");
  plan.reset();
  expect(preview()).toMatchObject({ rotation: [0, 0, 0], rotationError: undefined, to: "A12" });
});

test("the plan survives an unrelated patch, but not a new position", () => {
  const { plan, state, preview } = planFor();
  plan.turn(0, 1);
  state.value = { ...state.value, deadline: 5 };
  expect(preview().rotation).toEqual([1, 0, 0]);
  state.value = { ...state.value, round: 2 };
  expect(preview().rotation).toEqual([0, 0, 0]);
});

test("out of turn, reach is shown only once a ring is turned", () => {
  const { plan, preview } = planFor({ turn: "yellow" });
  expect(preview().open.size).toBe(0);
  plan.turn(0, 1);
  expect(preview()).toMatchObject({ isOwnMove: false, canHint: false, to: "B12" });
});

test.each([
  ["without lighting", { lighting: false }, "A12"],
  ["in overtime", { overtime: 5 }, "B12"],
])("%s every space can be chosen", (_, options, to) => {
  const { preview } = planFor({ round: 6, options: { ...STATE.options, ...options } });
  expect([preview().open.size, preview().to, preview().canHint]).toEqual([72, to, false]);
});

test("only the third hint turns the rings", () => {
  const { plan, preview } = planFor();
  plan.hint([]);
  plan.hint([]);
  expect(preview()).toMatchObject({ rotation: [0, 0, 0], hint: { way: { to: "B12" } } });
  plan.hint([]);
  expect(preview()).toMatchObject({ rotation: [1, 0, 0], to: "B12" });
});

test("a hint reports that no way leads to the card", () => {
  const { plan, preview } = planFor({ card: "troll-2" });
  plan.hint([]);
  expect(preview().hint).toMatchObject({ presses: 1, way: undefined, waiting: undefined });
});

test("with the deck empty, a hint leads to an opponent", () => {
  const { plan, preview } = planFor({
    card: undefined,
    players: { ...STATE.players, yellow: { at: "A1", cards: [] } },
  });
  plan.hint([]);
  expect(preview().hint.way).toEqual({ rotation: [0, 0, 0], to: "A1" });
});

test("a rated game gives no hints", () => {
  const { plan, preview } = planFor({ options: { ...STATE.options, rated: true } });
  plan.hint([]);
  expect(preview().hint).toBeUndefined();
});

test("a turn is hinted from the third hint on, also for a new plan, and only that turn", () => {
  const { plan } = planFor({ code: "HINTED" });
  const hinted = [1, 2, 3].map(() => {
    plan.hint([]);
    return plan.isHinted();
  });
  expect(hinted).toEqual([false, false, true]);
  expect(planFor({ code: "HINTED" }).plan.isHinted()).toBe(true);
  expect(planFor({ code: "HINTED", round: 2 }).plan.isHinted()).toBe(false);
});

test("a hint goes when a resignation changes what it was about", () => {
  const { plan, state, preview } = planFor({ card: undefined });
  plan.hint([]);
  expect(preview().hint.isForDuel).toBe(true);
  state.value = { ...state.value, card: "troll-1" };
  expect(preview().hint).toBeUndefined();
});

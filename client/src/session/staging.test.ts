/** Tests that a table tells no outcome before its scene does, and never holds a clock's time. */

import { beforeEach, expect, test, vi } from "vitest";
import replay from "../../../protocol/vectors/replay.json";
import stirReplay from "../../../protocol/vectors/stir_replay.json";
import { placementOf } from "../model/history.ts";
import { framesOf } from "../model/replayFrames.ts";
import { installFakeBrowser } from "../net/fakeBrowser.ts";
import type { GameEvent, Replay, State } from "../protocol/generated.ts";
import { LocalConnection } from "./localConnection.ts";
import { knownPlacements } from "./stirs.ts";
import { Table } from "./table.ts";

installFakeBrowser();

const FRAMES = framesOf(replay as unknown as Replay);
const DECIDED = FRAMES.findIndex(({ events }) =>
  events.some((event) => event.e === "duel_ended" && event.by === "throw" && event.cards.length),
);
const [SEALED, OUTCOME, NEXT] = [-1, 0, 1].map(
  (offset) => FRAMES[DECIDED + offset] ?? FRAMES[0],
) as [(typeof FRAMES)[0], (typeof FRAMES)[0], (typeof FRAMES)[0]];
let isMotionReduced = false;

beforeEach(() => {
  isMotionReduced = false;
  vi.stubGlobal("matchMedia", () => ({ matches: isMotionReduced }));
});

function afterThrow() {
  const table = new Table((listener) => new LocalConnection(listener));
  const connection = table.connection as LocalConnection;
  connection.jump(SEALED.state, SEALED.events);
  connection.advance(OUTCOME.state, OUTCOME.events);
  return { table, connection };
}

function shown(table: Table) {
  return [
    table.state.value?.players,
    table.log.value.length,
    table.staging.liveEvents.value.length,
  ];
}

test("the hands, the log and the announcements wait for the scene, and so does what follows", () => {
  const { table, connection } = afterThrow();
  connection.advance(NEXT.state, NEXT.events);
  vi.advanceTimersByTime(2999);
  expect(shown(table)).toEqual([SEALED.state.players, SEALED.events.length, 0]);
  expect(table.isBusy.value).toBe(true);
  vi.advanceTimersByTime(1);
  expect(table.log.value.length).toBeGreaterThanOrEqual(
    SEALED.events.length + OUTCOME.events.length,
  );
  vi.advanceTimersByTime(10_000);
  expect([table.state.value, table.staging.moment.value]).toEqual([NEXT.state, undefined]);
});

test("skipping shows the newest state, and still announces what was held back", () => {
  const { table } = afterThrow();
  table.staging.skip();
  expect(table.state.value).toBe(OUTCOME.state);
  expect(table.staging.liveEvents.value.map(({ event }) => event)).toEqual(OUTCOME.events);
});

test("with reduced motion the outcome is there at once, and its scene stays for a while", () => {
  isMotionReduced = true;
  const { table } = afterThrow();
  expect(table.state.value).toBe(OUTCOME.state);
  vi.advanceTimersByTime(4000);
  expect(table.staging.moment.value?.kind).toBe("duel");
  vi.advanceTimersByTime(500);
  expect(table.staging.moment.value).toBeUndefined();
});

test("a scene that has told its outcome ends with the next move", () => {
  const { table, connection } = afterThrow();
  vi.advanceTimersByTime(3000);
  expect(table.staging.moment.value?.kind).toBe("duel");
  const moved = { e: "moved", seat: "red", rotate: [0, 0, 0], start: "A1", to: "A1" };
  connection.advance(NEXT.state, [moved as GameEvent]);
  expect(table.staging.moment.value).toBeUndefined();
});

test.each([
  ["the player's own", "me", false],
  ["another player's", "someone", true],
])("a later start of %s clock decides whether the scene goes on", (_, moverId, isHeld) => {
  const { table, connection } = afterThrow();
  connection.ownId.value = "me";
  const { players } = OUTCOME.state;
  const red = { ...players.red, id: moverId };
  const later = { ...OUTCOME.state, turn: "red", deadline: 1, players: { ...players, red } };
  connection.advance(later as State, []);
  expect(table.staging.held.value !== undefined).toBe(isHeld);
});

test("a table of fast programs never falls more than a few moments behind", () => {
  const { table, connection } = afterThrow();
  for (const { state, events } of FRAMES.slice(DECIDED + 1)) connection.advance(state, events);
  vi.advanceTimersByTime(9000);
  expect(table.state.value).toBe(FRAMES.at(-1)?.state);
});

const STIRRED = framesOf(stirReplay as unknown as Replay);

test.each([false, true])("a stir shows the old rings first (reduced motion: %s)", (isReduced) => {
  isMotionReduced = isReduced;
  const index = STIRRED.findIndex(({ events }) => events.at(-1)?.e === "stirred");
  const table = new Table((listener) => new LocalConnection(listener));
  const connection = table.connection as LocalConnection;
  connection.jump(STIRRED[index - 1].state, []);
  connection.advance(STIRRED[index].state, STIRRED[index].events);
  vi.advanceTimersByTime(799);
  expect(table.state.value.quiet).toBe(5);
  expect(table.state.value.rings).not.toEqual(STIRRED[index].state.rings);
  expect(table.log.value.map(({ event }) => event)).toEqual(STIRRED[index].events.slice(0, -1));
  vi.advanceTimersByTime(1);
  expect([table.state.value, table.staging.moment.value.kind]).toEqual([
    STIRRED[index].state,
    "stir",
  ]);
});

test.each([false, true])("a stir waits for its step's duel (reduced motion: %s)", (isReduced) => {
  isMotionReduced = isReduced;
  const table = new Table((listener) => new LocalConnection(listener));
  const connection = table.connection as LocalConnection;
  connection.jump(SEALED.state, SEALED.events);
  connection.advance(OUTCOME.state, [...OUTCOME.events, { e: "stirred", rings: [1, 2, 3] }]);
  vi.advanceTimersByTime(2999);
  expect(table.staging.moment.value.kind).toBe("duel");
  vi.advanceTimersByTime(1);
  expect([table.state.value, table.staging.moment.value.kind]).toEqual([OUTCOME.state, "stir"]);
});

test("the log leads back through every stir to the deal", () => {
  const table = new Table((listener) => new LocalConnection(listener));
  const connection = table.connection as LocalConnection;
  for (const { state, events } of STIRRED) connection.advance(state, events);
  table.staging.skip();
  const placements = knownPlacements(table.state.value, table.log.value);
  let count = 0;
  for (const { state, events } of STIRRED) {
    count += events.length;
    expect(placements[count].rings).toEqual(placementOf(state).rings);
  }
});

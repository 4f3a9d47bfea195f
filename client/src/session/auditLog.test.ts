/** Tests that the audit passes an honest game and detects each kind of dishonesty. */

import { expect, test } from "vitest";
import vector from "../../../protocol/vectors/chance.json";
import record from "../../../protocol/vectors/record.json";
import replay from "../../../protocol/vectors/replay.json";
import stirRecord from "../../../protocol/vectors/stir_record.json";
import stirReplay from "../../../protocol/vectors/stir_replay.json";
import { audit, type Observations, overall } from "../model/fairness/audit.ts";
import { Chance, seedHash } from "../model/fairness/chance.ts";
import { framesOf } from "../model/replayFrames.ts";
import type { GameEvent, Replay, State } from "../protocol/generated.ts";
import { AuditLog } from "./auditLog.ts";

const OTHER = "ab".repeat(32);
const FRAMES = framesOf(replay as unknown as Replay);
const JOINED: GameEvent = { e: "joined", seat: "red" };
const WAITING: State = { ...FRAMES[0].state, phase: "waiting", order: undefined };
const END = (FRAMES.at(-1) ?? FRAMES[0]).state;

/** Returns red's log of the published game, after `edit` has changed what the server sent. */
function seated(edit: (frames: typeof FRAMES) => void = () => {}): AuditLog {
  const [auditLog, frames] = [new AuditLog(), structuredClone(FRAMES)];
  edit(frames);
  auditLog.recordState(WAITING, [JOINED]);
  auditLog.recordJoin(WAITING, "red", record.entropies.red);
  for (const { state, events } of frames) auditLog.recordState(state, events);
  return auditLog;
}

function failedClaims(observations: Observations, stated: object = {}): string[] {
  const findings = Object.entries(audit(observations, { ...record, ...stated }));
  return findings.flatMap(([claim, verdict]) => (verdict === "false" ? [claim] : []));
}

test("the derivation is the server's", () => {
  const chance = new Chance(vector.seed, vector.entropies);
  const { order, ...dealt } = chance.deal(vector.catalogue_size);
  expect(seedHash(vector.seed)).toBe(vector.seed_hash);
  expect(vector).toMatchObject({ ...dealt, first: order[0] });
  expect(vector.dice.map(() => chance.below("die", 4) + 1)).toEqual(vector.dice);
  expect(vector.stirs.map(() => chance.rings("stir"))).toEqual(vector.stirs);
});

test("an honest game with every kind of chance in it passes", () => {
  const findings = audit(seated().observations(END, "red"), record);
  expect(Object.values(findings)).toEqual(Array(7).fill("checked"));
});

test.each([
  ["started", { first: "blue" }, "deal"],
  ["took", { card: "forged" }, "cards"],
  ["turned_up", { card: "forged" }, "cards"],
  ["duel", { stake: 5 }, "dice"],
  ["drew", { card: "forged" }, "draws"],
])("a lie in any %s event is caught", (kind, lie, claim) => {
  const eventsOf = (frames: typeof FRAMES) =>
    frames.flatMap(({ events }) => events).filter(({ e }) => e === kind);
  expect(eventsOf(FRAMES).length).toBeGreaterThan(0);
  for (const index of eventsOf(FRAMES).keys()) {
    const auditLog = seated((frames) => Object.assign(eventsOf(frames)[index] ?? {}, lie));
    expect(failedClaims(auditLog.observations(END, "red"))).toContain(claim);
  }
});

test("a choice that was not drawn for a player out of time is caught", () => {
  const auditLog = seated((frames) => {
    const throws = frames.flatMap(({ events }) => events).filter((event) => event.e === "throw");
    for (const secret of throws.flatMap(({ reveals }) => Object.values(reveals))) {
      secret.salt = OTHER;
    }
  });
  expect(failedClaims(auditLog.observations(END, "red"))).toEqual(["draws"]);
});

test.each([
  [{ card: "forged" }, "cards"],
  [{ maze: 1 }, "deal"],
  [{ rings: [0, 0, 0] }, "deal"],
])("a board that once showed %o is caught, though the log is honest", (lie, claim) => {
  const auditLog = seated((frames) => Object.assign(frames[0].state, lie));
  auditLog.replaceEvents([JOINED, ...FRAMES.flatMap(({ events }) => events)]);
  expect(failedClaims(auditLog.observations(END, "red"))).toEqual([claim]);
});

test.each([
  { seed: OTHER },
  { seed: OTHER, seed_hash: seedHash(OTHER) },
  { seed: "not hex" },
  { seed: undefined },
])("a seed that was not promised is caught, with no record and after a reload: %o", (lie) => {
  seated();
  expect(audit(new AuditLog().observations({ ...END, ...lie }, "red"), undefined).seed).toBe(
    "false",
  );
});

test("a goal that changed, or that the ending does not follow, is caught", () => {
  const withGoal = (state: State) => ({ ...state, options: { ...state.options, goal: 3 } });
  const changed = seated((frames) =>
    Object.assign(frames[0], { state: withGoal(frames[0].state) }),
  );
  expect(failedClaims(changed.observations(END, "red"))).toEqual(["goal"]);
  const playedOn = seated((frames) => {
    for (const frame of frames) frame.state = withGoal(frame.state);
  });
  expect(failedClaims(playedOn.observations(withGoal(END), "red"))).toEqual(["goal"]);
});

test("an entropy that was dropped or made up is caught", () => {
  const observations = seated().observations(END, "red");
  for (const lie of [{ red: "" }, { green: "" }]) {
    const entropies = { ...record.entropies, ...lie };
    expect(failedClaims(observations, { entropies })).toContain("entropy");
  }
  const players = { ...END.players, blue: { name: "Bot", cards: [], bot: "easy" as const } };
  expect(failedClaims({ ...observations, state: { ...END, players } })).toContain("entropy");
});

test.each([0, -1, 2 ** 40, undefined])("a catalogue of %s mazes hangs nothing", (size) => {
  expect(failedClaims(seated().observations(END, "red"), { catalogue_size: size })).toContain(
    "deal",
  );
});

test("what was not seen is neither vouched for nor called false", () => {
  const log = FRAMES.flatMap(({ events }) => events);
  const latecomer = new AuditLog();
  latecomer.recordState(END, []);
  latecomer.replaceEvents(log);
  const late = audit(latecomer.observations(END, undefined), record);
  expect([late.seed, late.entropy, late.cards]).toEqual(["unseen", undefined, "checked"]);

  const interrupted = seated((frames) => frames.splice(10));
  interrupted.recordGap();
  for (const { state, events } of FRAMES.slice(20)) interrupted.recordState(state, events);
  expect(overall(audit(interrupted.observations(END, "red"), record))).toBe("unseen");

  const rejoinedElsewhere = seated();
  rejoinedElsewhere.replaceEvents([JOINED, { e: "left", seat: "red" }, JOINED, ...log]);
  expect(audit(rejoinedElsewhere.observations(END, "red"), record).entropy).toBe("unseen");
  expect(overall(audit(seated().observations(END, "red"), undefined))).toBe("unseen");
});

/** Returns the verdict on the stirs of the published game, after `edit` has changed its events. */
function verdictOnStirs(edit: (events: GameEvent[], first: number) => unknown, stir = true) {
  const frames = structuredClone(framesOf(stirReplay as unknown as Replay));
  const [events, end] = [frames.flatMap((frame) => frame.events), frames.at(-1).state];
  edit(
    events,
    events.findIndex(({ e }) => e === "stirred"),
  );
  const auditLog = new AuditLog();
  auditLog.replaceEvents(events);
  const state = { ...end, options: { ...end.options, stir } };
  return audit(auditLog.observations(state, undefined), stirRecord).stirs;
}

test("an honest game with stirs passes, with every state that it showed", () => {
  const [auditLog, frames] = [new AuditLog(), framesOf(stirReplay as unknown as Replay)];
  for (const { state, events } of frames) auditLog.recordState(state, events);
  const findings = audit(auditLog.observations(frames.at(-1).state, undefined), stirRecord);
  expect([findings.stirs, overall(findings)]).toEqual(["checked", "checked"]);
  expect(verdictOnStirs(() => {})).toBe("checked");
});

const PASS = { e: "moved", seat: "red", rotate: [0, 0, 0], start: "A1", to: "A1" };
const lastMoveBefore = (events, end) =>
  events.slice(0, end).findLastIndex(({ e }) => e === "moved");

test.each([
  ["chooses the rings", (events, first) => events[first].rings[2]++],
  ["stirs a turn late", (events, first) => events.splice(first, 0, PASS)],
  ["stirs a turn early", (events, first) => events.splice(lastMoveBefore(events, first), 1)],
  ["leaves a stir out", (events, first) => events.splice(first, 1)],
])("a server that %s is caught", (_, lie) => {
  expect(verdictOnStirs(lie)).toBe("false");
});

test("a stir at a table without the rule is caught", () => {
  expect(verdictOnStirs(() => {}, false)).toBe("false");
});

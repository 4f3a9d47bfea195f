/**
 * Plays whole games by hints alone, against the server's rules. `HINT_GAMES=100` plays that many
 * of each kind, and prints how many reach the round limit.
 */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { signal } from "@preact/signals";
import { afterAll, expect, test } from "vitest";
import { turned } from "../model/board.ts";
import { Maze } from "../model/maze.ts";
import { MovePlan } from "./movePlan.ts";
import { noteStir } from "./stirs.ts";

const GAMES = Number(process.env.HINT_GAMES ?? 2);
const KINDS = [2, 3, 4].flatMap((seats) =>
  [3, 6].flatMap((goal) => [false, true].map((stir) => ({ seats, goal, stir }))),
);

const referee = spawn(".venv/bin/python", ["-m", "tests.support.referee"], {
  cwd: new URL("../../..", import.meta.url),
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(referee.stdout)[Symbol.asyncIterator]();
afterAll(() => referee.stdin.end());

async function ask(request: object) {
  referee.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await answers.next()).value);
}

/** Each turn has a new plan, which knows only what a page knows after a reload. */
async function playByHints(table: object) {
  const dealt = await ask(table);
  const [maze, log, seen] = [new Maze(dealt.maze), [], new Set<string>()];
  const remember = (rings, players) => {
    for (const seat in players) seen.add(String([seat, rings, players[seat].at]));
  };
  let { state } = dealt.steps[0];
  let [waits, closer] = [0, 0];
  while (!state.result) {
    remember(state.rings, state.players);
    const plan = new MovePlan(signal(state), signal(maze), signal(state.turn));
    do plan.hint(log);
    while (!plan.preview.value.hint.waiting && plan.preview.value.hint.presses < 3);
    const { rotation, to, hint } = plan.preview.value;
    const rings = turned(state.rings, rotation);
    if (!hint.way) {
      expect(seen.has(String([state.turn, rings, to]))).toBe(false);
      waits++;
      closer += Number(hint.waiting.isCloser);
    }
    remember(rings, { ...state.players, [state.turn]: { at: to } });
    for (const step of (await ask({ rotate: rotation, to })).steps) {
      noteStir(state, step.events);
      log.push(...step.events.map((event) => ({ event })));
      if (step.events.some(({ e }) => e === "took")) seen.clear();
      state = step.state;
    }
  }
  return { isAtLimit: state.result.reason === "round_limit", waits, closer };
}

test.each(KINDS)(
  "games by hints alone never repeat a position, and do not stall: %o",
  async (kind) => {
    const games = [];
    for (let seed = 0; seed < GAMES; seed++) games.push(await playByHints({ seed, ...kind }));
    const sum = (field: string) => games.reduce((total, game) => total + Number(game[field]), 0);
    if (process.env.HINT_GAMES)
      console.log(
        kind,
        `${sum("isAtLimit")} at the limit; ${sum("closer")}/${sum("waits")} closer`,
      );
    expect(sum("isAtLimit")).toBe(0);
    expect(sum("closer")).toBeGreaterThan(sum("waits") * 0.95);
  },
  GAMES * 20_000,
);

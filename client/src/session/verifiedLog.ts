/** Holds a room's whole log, in which each duel has been checked against what this browser saw. */

import { signal } from "@preact/signals";
import type { LogEntry } from "../model/logEntry.ts";
import { standInsAt } from "../model/standIns.ts";
import type { GameEvent, State } from "../protocol/generated.ts";
import type { DuelVerifier } from "./duelVerifier.ts";

export class VerifiedLog {
  readonly entries = signal<readonly LogEntry[]>([]);
  readonly hasFailedCheck = signal(false);

  constructor(private readonly verifier: DuelVerifier) {}

  /** Replaces the log with `events`, and returns the entries from the index `from` on, verified. */
  replace(state: State, events: GameEvent[], from = 0): LogEntry[] {
    const fresh = events.slice(from).map((event, offset): LogEntry => {
      const index = from + offset;
      const verdict = this.verifier.verify(state, events, index);
      return { index, event, verdict, standIns: standInsAt(events, index) };
    });
    this.entries.value = [...this.entries.value.slice(0, from), ...fresh];
    if (fresh.some(({ verdict }) => verdict === "false")) this.hasFailedCheck.value = true;
    return fresh;
  }

  append(state: State, events: GameEvent[]): LogEntry[] {
    return this.replace(state, [...this.events, ...events], this.entries.value.length);
  }

  verifyLastThrowAgain(state: State): void {
    const { events } = this;
    const last = events.findLastIndex(({ e }) => e === "throw");
    this.replace(state, events, Math.max(0, last));
  }

  private get events(): GameEvent[] {
    return this.entries.value.map(({ event }) => event);
  }
}

/** A lesson behind a table. The server's rules answer each play, and remember nothing. */
import { batch, signal } from "@preact/signals";
import { api, errorCode } from "../net/api.ts";
import type { Intent, Link, LinkStatus, RoomListener } from "../net/link.ts";
import { applyPatch } from "../net/mergePatch.ts";
import type { Action, LessonProgress, State } from "../net/protocol.ts";

const RETRY_MS = 1500;

export class LessonLink implements Link {
  readonly ownId = signal("learner");
  readonly state = signal<State | undefined>(undefined);
  readonly status = signal<LinkStatus>("connecting");
  readonly presence = signal(undefined);
  readonly pending = signal<readonly Action[]>([]);
  readonly outcome = signal<LessonProgress["outcome"]>("open");
  private plays: Action[] = [];
  private v = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly lesson: string,
    private readonly ownName: string,
    private readonly listener: RoomListener,
  ) {
    this.ask();
  }

  send(intent: Intent): void {
    const action = intent as Action;
    this.pending.value = [action];
    this.ask(action);
  }

  say(): void {}

  close(): void {
    clearTimeout(this.retry);
  }

  private async ask(action?: Action): Promise<void> {
    const plays = action ? [...this.plays, action] : this.plays;
    try {
      const progress = await api.lesson(this.lesson, plays);
      this.plays = plays;
      batch(() => this.advance(progress, action));
    } catch (error) {
      const code = errorCode(error);
      if (action && code !== "unavailable") {
        this.pending.value = [];
        this.listener.refused(code, action);
      } else {
        this.status.value = "lost";
        this.retry = setTimeout(() => this.ask(action), RETRY_MS);
      }
    }
  }

  private advance({ state: first, patches, outcome }: LessonProgress, action?: Action): void {
    const named = { patch: { players: { red: { name: this.ownName } } }, events: [] };
    let state = this.state.value ?? first;
    for (const { patch, events } of [named, ...patches.slice(this.v)]) {
      state = this.state.value = applyPatch(state, patch) as State;
      this.listener.changed(state, events, true);
    }
    this.v = patches.length;
    this.outcome.value = outcome;
    this.status.value = "live";
    this.pending.value = [];
    if (action) this.listener.acknowledged(action);
    this.listener.current(state);
  }
}

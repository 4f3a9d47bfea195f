/** A link with no server behind it: always live, with nobody to talk to. */
import { signal } from "@preact/signals";
import type { Intent, Link, LinkStatus, RoomListener } from "../net/link.ts";
import type { Action, GameEvent, State } from "../net/protocol.ts";

export class LocalLink implements Link {
  readonly ownId = signal<string | undefined>(undefined);
  readonly state = signal<State | undefined>(undefined);
  readonly status = signal<LinkStatus>("live");
  readonly presence = signal(undefined);
  readonly pending = signal<readonly Action[]>([]);

  constructor(
    private readonly listener: RoomListener,
    readonly send: (intent: Intent) => void = () => {},
  ) {}

  /** Shows what happens next, as a table would. */
  advance(state: State, events: GameEvent[]): void {
    this.state.value = state;
    this.listener.changed(state, events, true);
  }

  /** Shows any position, with all that led to it. */
  jump(state: State, log: GameEvent[]): void {
    this.state.value = state;
    this.listener.logged(log);
    this.listener.changed(state, [], false);
  }

  say(): void {}

  close(): void {}
}

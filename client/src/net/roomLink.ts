/** Keeps a copy of a room's state in step with the server, and gets actions to it exactly once. */
import { batch, signal } from "@preact/signals";
import { disown, guest } from "./identity.ts";
import { Line } from "./line.ts";
import { applyPatch } from "./mergePatch.ts";
import type {
  Action,
  ClientMessage,
  ErrorCode,
  GameEvent,
  Presence,
  Refusal,
  ServerMessage,
  State,
} from "./protocol.ts";
import { randomHex } from "./random.ts";

const RESEND_MS = 1000;

/** An action without what the link adds to it. */
export type Intent = Action extends infer A
  ? A extends Action
    ? Omit<A, "id" | "v">
    : never
  : never;
export type LinkStatus = "connecting" | "live" | "lost" | "gone";

export interface RoomListener {
  /** Every new state. `isNews` is false while catching up on what was missed. */
  changed(state: State, events: GameEvent[], isNews: boolean): void;
  /** The copy is current. After a reconnect, this comes before anything is sent again. */
  current(state: State): void;
  refused(code: ErrorCode, action: Action): void;
}

export class RoomLink {
  readonly state = signal<State | undefined>(undefined);
  readonly status = signal<LinkStatus>("connecting");
  readonly presence = signal<Presence | undefined>(undefined);
  /** Sent, and not yet answered. */
  readonly pending = signal<readonly Action[]>([]);
  private v: number | undefined;
  private awaitedV: number | undefined;
  private token: string | undefined;
  private readonly line: Line<ServerMessage, ClientMessage>;

  constructor(
    code: string,
    private readonly listener: RoomListener,
  ) {
    this.line = new Line(`ws/rooms/${encodeURIComponent(code)}`, {
      opened: () => {
        this.token = guest.value?.token;
        this.line.send({ t: "hello", token: this.token, v: this.v });
      },
      received: (message) => batch(() => this.receive(message)),
      lost: () => {
        this.status.value = "lost";
      },
    });
  }

  send(intent: Intent): void {
    const versioned = ["move", "duel", "creature", "end"].includes(intent.t) ? { v: this.v } : {};
    const action = { ...intent, ...versioned, id: randomHex(8) } as Action;
    this.pending.value = [...this.pending.value, action];
    if (this.status.value === "live") this.line.send(action);
  }

  /** Say hello again, as whoever this browser is now. */
  reconnect(): void {
    if (this.status.peek() === "live") this.status.value = "connecting";
    this.line.dial();
  }

  close(): void {
    this.line.stop();
  }

  private receive(message: ServerMessage): void {
    switch (message.t) {
      case "welcome":
        this.awaitedV = message.v;
        this.settle();
        break;
      case "snapshot":
        this.advance(message.v, message.state, []);
        break;
      case "patch":
        if (message.v - 1 !== this.v) this.reconnect();
        else {
          const state = applyPatch(this.state.value, message.patch) as State;
          this.advance(message.v, state, message.events);
        }
        break;
      case "ack":
        this.answered(message.id);
        break;
      case "error":
        this.refused(message);
        break;
      case "presence":
        this.presence.value = message;
        break;
    }
  }

  private advance(v: number, state: State, events: GameEvent[]): void {
    this.v = v;
    this.state.value = state;
    this.listener.changed(state, events, this.awaitedV === undefined);
    this.settle();
  }

  private settle(): void {
    const state = this.state.value;
    if (!state || (this.awaitedV !== undefined && this.awaitedV !== this.v)) return;
    const unanswered = this.awaitedV === undefined ? [] : this.pending.value;
    this.awaitedV = undefined;
    this.status.value = "live";
    this.listener.current(state);
    for (const action of unanswered) this.line.send(action);
  }

  private answered(id: string | undefined): void {
    this.pending.value = this.pending.value.filter((action) => action.id !== id);
  }

  private refused({ code, id }: Refusal): void {
    const action = this.pending.value.find((sent) => sent.id === id);
    if (code === "unavailable" || code === "rate_limited") {
      setTimeout(() => {
        const isStillOwed = action && this.pending.value.includes(action);
        if (isStillOwed && this.status.value === "live") this.line.send(action);
      }, RESEND_MS);
    } else if (code === "unknown_room") {
      this.status.value = "gone";
      this.close();
    } else if (code === "unknown_token") {
      if (this.token) disown(this.token);
    } else if (action) {
      this.answered(id);
      this.listener.refused(code, action);
    }
  }
}

/** Keeps a copy of a room's state in step with the server, and gets actions to it exactly once. */
import { batch, computed, signal } from "@preact/signals";
import { disown, guest, onNewToken } from "./identity.ts";
import { Line } from "./line.ts";
import type { Intent, Link, LinkStatus, RoomListener } from "./link.ts";
import { applyPatch } from "./mergePatch.ts";
import type {
  Action,
  ClientMessage,
  GameEvent,
  Phrase,
  Presence,
  Refusal,
  ServerMessage,
  State,
} from "./protocol.ts";
import { randomHex } from "./random.ts";

const RESEND_MS = 1000;

export class RoomLink implements Link {
  readonly ownId = computed(() => guest.value?.id);
  readonly state = signal<State | undefined>(undefined);
  readonly status = signal<LinkStatus>("connecting");
  readonly presence = signal<Presence | undefined>(undefined);
  readonly pending = signal<readonly Action[]>([]);
  private v: number | undefined;
  private awaitedV: number | undefined;
  private token: string | undefined;
  private readonly stopFollowingGuest = onNewToken(() => this.reconnect());
  private readonly line: Line<ServerMessage, ClientMessage>;

  constructor(
    code: string,
    private readonly listener: RoomListener,
  ) {
    this.line = new Line(`ws/rooms/${encodeURIComponent(code)}`, {
      opened: () => {
        this.token = guest.value?.token;
        this.line.send({ t: "hello", token: this.token, v: this.v, log: true });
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

  say(phrase: Phrase): void {
    this.line.send({ t: "say", phrase });
  }

  private reconnect(): void {
    if (this.status.peek() === "live") this.status.value = "connecting";
    this.line.dial();
  }

  close(): void {
    this.stopFollowingGuest();
    this.line.stop();
  }

  private receive(message: ServerMessage): void {
    switch (message.t) {
      case "welcome":
        this.awaitedV = message.v;
        this.settle();
        break;
      case "snapshot":
        this.listener.skipped();
        this.advance(message.v, message.state, []);
        break;
      case "patch":
        if (message.v - 1 !== this.v) this.reconnect();
        else {
          const state = applyPatch(this.state.value, message.patch) as State;
          this.advance(message.v, state, message.events);
        }
        break;
      case "log":
        this.listener.logged(message.events);
        break;
      case "said":
        this.listener.said(message);
        break;
      case "ack": {
        const action = this.answered(message.id);
        if (action) this.listener.acknowledged(action);
        break;
      }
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

  private answered(id: string | undefined): Action | undefined {
    const action = this.pending.value.find((sent) => sent.id === id);
    this.pending.value = this.pending.value.filter((sent) => sent !== action);
    return action;
  }

  private refused({ code, id }: Refusal): void {
    const action = this.pending.value.find((sent) => sent.id === id);
    if (code === "unavailable" || code === "rate_limited") {
      setTimeout(() => {
        const isStillOwed = action && this.pending.value.includes(action);
        if (isStillOwed && this.status.value === "live") this.line.send(action);
      }, RESEND_MS);
    } else if (code === "unknown_room" || code === "no_spectators" || code === "banned") {
      this.status.value = code;
      this.close();
    } else if (code === "unknown_token") {
      this.answered(id);
      if (this.token) disown(this.token);
    } else if (action) {
      this.answered(id);
      this.listener.refused(code, action);
    }
  }
}

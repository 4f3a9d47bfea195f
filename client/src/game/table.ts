/** One room as this browser sits at it: its link, its maze, its log and its duels. */
import { computed, effect, signal } from "@preact/signals";
import { api, errorCode } from "../net/api.ts";
import { ensureGuest, guest } from "../net/identity.ts";
import type { Choice, ErrorCode, GameEvent, State, Thrown } from "../net/protocol.ts";
import { randomHex } from "../net/random.ts";
import { type Intent, RoomLink } from "../net/roomLink.ts";
import { Maze } from "./maze.ts";
import { Referee, type Verdict } from "./referee.ts";
import { playersOf } from "./state.ts";

const MAZE_RETRY_MS = 1000;

export interface LogEntry<E = GameEvent> {
  index: number;
  event: E;
  verdict?: Verdict;
}

export class Table {
  readonly link: RoomLink;
  readonly maze = signal<Maze | undefined>(undefined);
  readonly log = signal<readonly LogEntry[]>([]);
  /** The latest throw that happened while this page was looking. */
  readonly lastThrow = signal<LogEntry<Thrown> | undefined>(undefined);
  readonly refusal = signal<ErrorCode | undefined>(undefined);
  readonly isCheated = computed(() => this.log.value.some(({ verdict }) => verdict === "false"));
  readonly seat = computed(() => {
    const state = this.link.state.value;
    const id = guest.value?.id;
    return state && id ? playersOf(state).find(([, player]) => player.id === id)?.[0] : undefined;
  });
  /** Input waits while the link is down or an action is unanswered. */
  readonly isBusy = computed(
    () => this.link.status.value !== "live" || this.link.pending.value.length > 0,
  );
  private readonly referee = new Referee();
  private readonly stopFollowingGuest: () => void;
  private mazeRetry: ReturnType<typeof setTimeout> | undefined;
  private wantedMaze: number | undefined;

  constructor(code: string) {
    this.link = new RoomLink(code, {
      changed: (state, events, isNews) => this.changed(state, events, isNews),
      current: (state) => this.revealIfOwed(state),
      refused: (refusal, action) => {
        // Another tab of the same seat may have been quicker, which is no fault.
        if (action.t !== "reveal" || refusal === "bad_reveal") this.refusal.value = refusal;
      },
    });
    let greetedAs = guest.value;
    this.stopFollowingGuest = effect(() => {
      if (guest.value === greetedAs) return;
      greetedAs = guest.value;
      this.link.reconnect();
    });
  }

  send(intent: Intent): void {
    this.refusal.value = undefined;
    this.link.send(intent);
  }

  async sit(): Promise<void> {
    try {
      await ensureGuest();
      this.send({ t: "join", entropy: randomHex(16) });
    } catch (error) {
      this.refusal.value = errorCode(error);
    }
  }

  choose(choice: Choice): void {
    const state = this.link.state.value;
    const seat = this.seat.value;
    if (state?.duel && seat) this.send(this.referee.commit(state.code, state.duel, seat, choice));
  }

  close(): void {
    clearTimeout(this.mazeRetry);
    this.stopFollowingGuest();
    this.link.close();
  }

  private changed(state: State, events: GameEvent[], isNews: boolean): void {
    const entries = events.map((event, offset): LogEntry => {
      const index = this.log.value.length + offset;
      if (event.e !== "throw") return { index, event };
      const entry = { index, event, verdict: this.referee.judge(state.code, event, events) };
      if (isNews) this.lastThrow.value = entry;
      return entry;
    });
    // Only after judging: a commitment that arrives with its reveal proves nothing.
    this.referee.note(state);
    if (entries.length > 0) {
      this.log.value = [...this.log.value, ...entries];
      this.refusal.value = undefined;
    }
    if (state.maze !== undefined && state.maze !== this.wantedMaze) this.fetchMaze(state.maze);
  }

  private revealIfOwed(state: State): void {
    const reveal = this.seat.value && this.referee.reveal(state, this.seat.value);
    const isOnItsWay = this.link.pending.value.some(
      (action) =>
        action.t === "reveal" && action.n === state.duel?.n && action.throw === state.duel.throw,
    );
    if (reveal && !isOnItsWay) this.link.send(reveal);
  }

  private async fetchMaze(id: number): Promise<void> {
    this.wantedMaze = id;
    try {
      this.maze.value = new Maze(await api.maze(id));
    } catch {
      this.mazeRetry = setTimeout(() => this.fetchMaze(id), MAZE_RETRY_MS);
    }
  }
}

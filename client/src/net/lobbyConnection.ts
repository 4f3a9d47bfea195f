/** Keeps the lobby's socket open while a screen subscribes to it or a search is running. */

import { effect, signal } from "@preact/signals";
import { load, remove, save } from "../platform/storage.ts";
import type {
  ErrorCode,
  FrontPage,
  Listing,
  LobbyMessage,
  LobbyRequest,
  Matched,
} from "../protocol/generated.ts";
import { applyPatch } from "../protocol/mergePatch.ts";
import { ApiError, errorCode } from "./api.ts";
import { GuestSocket } from "./guestSocket.ts";
import { ensureGuest, isBanned, onNewToken } from "./identity.ts";

const RETRY_MS = 1000;

export interface Search {
  seats: number;
  since?: number;
  not_before?: number;
  match?: Matched;
}

export function ranked(listings: Record<string, Listing> | undefined): Listing[] {
  return Object.values(listings ?? {}).sort((a, b) => b.rank - a.rank);
}

class LobbyConnection {
  readonly page = signal<FrontPage | undefined>(undefined);
  /** The search is kept in session storage, so that it survives a reload. */
  readonly search = signal(load<Search>("search", "sessionStorage"));
  readonly problem = signal<ErrorCode | undefined>(undefined);
  readonly isLost = signal(false);
  private readonly subscribers = signal(0);
  private socket: GuestSocket<LobbyMessage, LobbyRequest> | undefined;

  constructor() {
    effect(() => {
      const search = this.search.value;
      if (search) save("search", { seats: search.seats }, "sessionStorage");
      else remove("search", "sessionStorage");
      if (search || this.subscribers.value > 0) this.socket ??= this.openSocket();
      else {
        this.socket?.close();
        this.socket = undefined;
      }
    });
    onNewToken(() => {
      // A search is that of the guest who began it.
      if (this.socket?.token) this.search.value = undefined;
      this.problem.value = undefined;
    });
  }

  /** Keeps the socket open until the returned function is called. */
  subscribe(): () => void {
    this.subscribers.value++;
    return () => {
      this.subscribers.value--;
    };
  }

  async startSearch(seats: number): Promise<void> {
    this.problem.value = undefined;
    try {
      await ensureGuest();
      if (isBanned.value) throw new ApiError("banned");
      this.search.value = { seats };
      this.sendSearch();
    } catch (error) {
      this.problem.value = errorCode(error);
    }
  }

  stopSearch(): void {
    const t = this.search.value?.match ? "decline" : "unseek";
    this.socket?.send({ t, id: t });
    this.search.value = undefined;
  }

  /** Ends the search once its game has started, so that a reconnect does not resume it. */
  finishSearch(code: string): void {
    if (this.search.peek()?.match?.code === code) this.search.value = undefined;
  }

  private openSocket(): GuestSocket<LobbyMessage, LobbyRequest> {
    return new GuestSocket("lobby", {
      onOpen: () => this.sendSearch(),
      onMessage: (message) => this.receive(message),
      onLost: () => {
        this.isLost.value = true;
      },
    });
  }

  private sendSearch(): void {
    const search = this.search.value;
    if (search && this.socket?.token)
      this.socket.send({ t: "seek", id: "seek", seats: search.seats });
  }

  private receive(message: LobbyMessage): void {
    const search = this.search.value;
    switch (message.t) {
      case "front":
        this.page.value = message.page;
        this.isLost.value = false;
        break;
      case "front_patch":
        this.page.value = applyPatch(this.page.value, message.patch) as FrontPage;
        break;
      case "searching":
        if (search) this.search.value = message;
        break;
      case "matched":
        if (search) this.search.value = { ...search, match: message };
        break;
      case "search_ended":
        this.search.value = undefined;
        break;
      case "error":
        this.handleRefusal(message.code);
        break;
    }
  }

  private handleRefusal(code: ErrorCode): void {
    if (code === "unavailable" || code === "rate_limited") {
      setTimeout(() => this.sendSearch(), RETRY_MS);
      return;
    }
    this.search.value = undefined;
    if (code !== "unknown_token" && code !== "banned") this.problem.value = code;
  }
}

export const lobby = new LobbyConnection();

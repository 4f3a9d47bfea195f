/** Keeps a copy of a tournament, and of the boards that are watched, in sync with the server. */

import { signal } from "@preact/signals";
import type {
  LiveTournament,
  TournamentBoard,
  TournamentClientMessage,
  TournamentMessage,
} from "../protocol/generated.ts";
import { applyPatch } from "../protocol/mergePatch.ts";
import { GuestSocket } from "./guestSocket.ts";
import { guest } from "./identity.ts";

export class TournamentConnection {
  readonly state = signal<LiveTournament | undefined>(undefined);
  /** The latest board of each table that has been watched, by the table's code. */
  readonly boards = signal<Record<string, TournamentBoard>>({});
  readonly isLost = signal(false);
  readonly isUnknown = signal(false);
  private tables: string[] = [];
  private readonly socket: GuestSocket<TournamentMessage, TournamentClientMessage>;

  /** A personal connection is that of the browser's guest, and any other is nobody's. */
  constructor(code: string, isPersonal: boolean) {
    this.socket = new GuestSocket(
      `tournaments/${code}`,
      {
        onOpen: () => {
          if (this.tables.length > 0) this.watch(this.tables);
        },
        onMessage: (message) => this.receive(message),
        onLost: () => {
          this.isLost.value = true;
        },
      },
      isPersonal ? guest : signal(undefined),
    );
  }

  watch(tables: string[]): void {
    this.tables = tables;
    this.socket.send({ t: "watch", tables });
  }

  close(): void {
    this.socket.close();
  }

  private receive(message: TournamentMessage): void {
    switch (message.t) {
      case "snapshot":
        this.state.value = message.state;
        this.isLost.value = false;
        break;
      case "patch":
        this.state.value = applyPatch(this.state.value, message.patch) as LiveTournament;
        break;
      case "board":
        this.boards.value = { ...this.boards.value, [message.state.code]: message };
        break;
      case "error":
        if (message.code !== "not_found") break;
        this.isUnknown.value = true;
        this.close();
        break;
    }
  }
}

/** Seals and shows the duel choices of the people at this screen. */

import { paceOf } from "../model/state.ts";
import type { Connection, Intent } from "../net/connection.ts";
import { guest } from "../net/identity.ts";
import type { Choice, Colour, SealedChoice, Secret } from "../protocol/generated.ts";
import type { DuelVerifier } from "./duelVerifier.ts";

/** Encrypts a secret for the other devices of the browser's guest, in a game over days. */
export type Seal = (secret: Secret) => SealedChoice;

export class Duellist {
  constructor(
    private readonly connection: Connection,
    private readonly verifier: DuelVerifier,
  ) {}

  commitment(seat: Colour | undefined, choice: Choice, seal: Seal): Intent | undefined {
    const state = this.connection.state.value;
    if (!state?.duel || !seat) return undefined;
    const travels = paceOf(state) === "days" && state.players[seat]?.id === guest.value?.id;
    return this.verifier.commit(state.code, state.duel, seat, choice, travels ? seal : undefined);
  }

  revealIfDue(seats: readonly Colour[]): void {
    const state = this.connection.state.peek();
    if (!state) return;
    for (const seat of seats) {
      const reveal = this.verifier.reveal(state, seat);
      if (reveal?.t !== "reveal") continue;
      const isPending = this.connection.pending.value.some(
        (action) => action.t === "reveal" && action.salt === reveal.salt,
      );
      if (!isPending) this.connection.send(reveal, state.players[seat]?.id);
    }
  }
}

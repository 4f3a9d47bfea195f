/** Carries a throw over days from one device to another, and reveals from whichever page is open. */

import { effect, signal, untracked } from "@preact/signals";
import { duelHash } from "../../model/duel.ts";
import { decryptSecret, encryptSecret, NONCE_BYTES } from "../../model/duelCipher.ts";
import { paceOf, seatOf } from "../../model/state.ts";
import { guest } from "../../net/identity.ts";
import { ownRooms, ownSeatAt } from "../../net/personal.ts";
import { actUnseen } from "../../net/unseenVisit.ts";
import { deviceKind } from "../../platform/device.ts";
import { randomHex } from "../../platform/random.ts";
import { shownRoom } from "../../platform/router.ts";
import type { Listing, SealedChoice, Secret } from "../../protocol/generated.ts";
import { findSecret, storeSecret } from "../duelSecrets.ts";
import { DuelVerifier } from "../duelVerifier.ts";
import { ensureKey, findKey } from "./duelKey.ts";

/** The games in which this page has revealed from elsewhere, until the player has looked at them. */
export const revealedElsewhere = signal<readonly string[]>([]);

export function sealForOtherDevices(secret: Secret): SealedChoice {
  const ciphertext = encryptSecret(ensureKey(), randomHex(NONCE_BYTES), secret);
  return { device: deviceKind(), ciphertext };
}

function ownCommitment(room: Listing): string | undefined {
  return room.game?.duel?.commits[ownSeatAt(room) ?? ""];
}

/** Returns the kind of device that holds the guest's sealed choice, if this browser does not. */
export function deviceWithChoice(room: Listing): SealedChoice["device"] | undefined {
  return findSecret(ownCommitment(room)) ? undefined : room.game?.sealed?.device;
}

/** Whether this browser holds a choice that the guest has sealed in this game, and not yet shown. */
export function holdsSealedChoice(room: Listing): boolean {
  const isShown = room.game?.duel?.revealed?.some((seat) => seat === ownSeatAt(room));
  return !isShown && findSecret(ownCommitment(room)) !== undefined;
}

/** A secret is kept only if it is the one that was sealed for this very room, duel and throw. */
function recoverSecret(room: Listing, key: string): void {
  const { duel, sealed } = room.game ?? {};
  const [seat, hash] = [ownSeatAt(room), ownCommitment(room)];
  if (!duel || !seat || !hash || !sealed?.ciphertext || findSecret(hash)) return;
  const secret = decryptSecret(key, sealed.ciphertext);
  if (secret && duelHash(room.code, duel, seat, secret) === hash) storeSecret(hash, secret);
}

async function reveal(code: string): Promise<void> {
  const isDone = await actUnseen(code, (state) => {
    const [verifier, seat] = [new DuelVerifier(), seatOf(state, guest.peek()?.id)];
    verifier.recordCommitments(state);
    return seat && verifier.reveal(state, seat);
  });
  if (isDone) revealedElsewhere.value = [...revealedElsewhere.peek(), code];
}

export function startRevealing(): void {
  const underWay = new Set<string>();
  effect(() => {
    const [rooms, key, shown] = [ownRooms.value, findKey()?.key, shownRoom.value];
    untracked(() => {
      for (const room of rooms.filter((each) => paceOf(each) === "days")) {
        if (key) recoverSecret(room, key);
        const { code } = room;
        const isDue = room.your_turn && room.game?.phase === "reveal";
        // A table that is open reveals by itself.
        if (!isDue || code === shown || underWay.has(code)) continue;
        if (!findSecret(ownCommitment(room))) continue;
        underWay.add(code);
        reveal(code).finally(() => underWay.delete(code));
      }
    });
  });
}

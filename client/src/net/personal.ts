/** Holds what the server says to this browser's guest, on whichever socket the page has open. */

import { signal } from "@preact/signals";
import { paceOf } from "../model/state.ts";
import type { Colour, Listing, OwnTournament, PersonalMessage } from "../protocol/generated.ts";
import { guest, noteEnd, noteName, noteRefusal, onNewToken } from "./identity.ts";
import { receiveNotices } from "./inbox.ts";

export const ownRooms = signal<readonly Listing[]>([]);
/** Whether the server has sent `ownRooms` yet. */
export const areRoomsKnown = signal(false);
export const ownTournaments = signal<readonly OwnTournament[]>([]);

onNewToken(() => {
  areRoomsKnown.value = false;
  ownRooms.value = [];
  ownTournaments.value = [];
});

const PERSONAL: Record<PersonalMessage["t"], true> = {
  yours: true,
  your_room: true,
  notices: true,
  unseated: true,
  renamed: true,
  deleted: true,
  signed_out: true,
};

export function isPersonal(message: { t: string }): message is PersonalMessage {
  return message.t in PERSONAL;
}

/** `token` is the one with which the message's socket said hello. */
export function receivePersonal(message: PersonalMessage, token: string | undefined): void {
  if (token && message.t === "deleted") noteEnd(token);
  if (!token || token !== guest.peek()?.token) return;
  switch (message.t) {
    case "yours":
      ownRooms.value = message.rooms;
      areRoomsKnown.value = true;
      ownTournaments.value = message.tournaments ?? [];
      break;
    case "your_room":
      ownRooms.value = ownRooms
        .peek()
        .map((room) => (room.code === message.room.code ? message.room : room))
        .sort(byUrgency);
      break;
    case "notices":
      receiveNotices(message.notices);
      break;
    case "renamed":
      noteName(token, message.name);
      break;
    case "signed_out":
      // Another tab may be storing a new guest, so nothing is erased until storage has shown that.
      noteRefusal(token, "unknown_token");
      break;
  }
}

/** This is the order of `yours`: the games that wait for the guest, and then the nearest deadline. */
function byUrgency(a: Listing, b: Listing): number {
  const due = ({ deadline }: Listing) => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(!a.your_turn) - Number(!b.your_turn) || due(a) - due(b);
}

export function ownSeatAt({ players }: Listing): Colour | undefined {
  return players.find(({ id }) => id !== undefined && id === guest.value?.id)?.seat;
}

export function hasSeatAt({ players }: Listing): boolean {
  const ownId = guest.value?.id;
  return players.some(({ id, resigned }) => id !== undefined && id === ownId && !resigned);
}

export function isExpectedAt({ expected = [] }: Listing): boolean {
  return expected.some(({ id }) => id === guest.value?.id);
}

/** Whether the guest is playing a game with a live clock, other than the one with this code. */
export function isOnAClockElsewhere(code: string): boolean {
  return ownRooms.value.some(
    (room) => room.code !== code && room.started && paceOf(room) === "live" && hasSeatAt(room),
  );
}

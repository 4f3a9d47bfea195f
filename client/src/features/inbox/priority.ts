/** Decides which notices cannot wait, and which the current page already shows. */

import { paceOf } from "../../model/state.ts";
import { isCallBack, notices } from "../../net/inbox.ts";
import { ownRooms } from "../../net/personal.ts";
import { pathOf } from "../../platform/notifications.ts";
import { path, shownRoom } from "../../platform/router.ts";
import { SHORTEST_DAYS_SECONDS } from "../../protocol/constants.generated.ts";
import type { InboxNotice, Listing } from "../../protocol/generated.ts";

/** A room's page does not show these, so they stay until they are dismissed. */
const LASTING: readonly InboxNotice["kind"][] = ["unseated", "expired", "forfeited", "bot_played"];

/** Returns the notice's room, unless that has ended or the guest has no place in it. */
export function roomOf({ code }: InboxNotice): Listing | undefined {
  return ownRooms.value.find((room) => room.code === code);
}

export function isOffer({ kind }: InboxNotice): boolean {
  return kind === "challenge" || kind === "rematch";
}

export function isStartOfLiveGame(notice: InboxNotice): boolean {
  const room = roomOf(notice);
  return notice.kind === "started" && room !== undefined && paceOf(room) !== "days";
}

/** Whether people are waiting for the guest right now, or a clock is about to run out. */
export function isUrgent(notice: InboxNotice): boolean {
  const { kind, at, deadline = Number.POSITIVE_INFINITY } = notice;
  // A clock over days has an hour at least, of which some may have passed at the notice's time.
  const isShort = deadline - at < (SHORTEST_DAYS_SECONDS * 1000) / 2;
  return isShort || kind === "hurry" || isCallBack(notice) || isStartOfLiveGame(notice);
}

export function isAboutThisPage(notice: InboxNotice): boolean {
  return notice.code === shownRoom.value || pathOf(notice) === path.value;
}

/** Returns what the page itself does not tell: the urgent first, then offers, then the newest. */
export function untoldNotices(): InboxNotice[] {
  const rank = (notice: InboxNotice) => (isUrgent(notice) ? 0 : isOffer(notice) ? 1 : 2);
  return notices.value
    .filter((notice) => !isAboutThisPage(notice) || LASTING.includes(notice.kind))
    .sort((a, b) => rank(a) - rank(b));
}

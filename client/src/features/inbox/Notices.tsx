/** Tells the guest, on any screen, of a start, an offer, a throw, a lost seat, a ban or a sign-out. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { displayName } from "../../i18n/names.ts";
import { describeClock } from "../../i18n/options.ts";
import { t } from "../../i18n/translate.ts";
import { paceOf } from "../../model/state.ts";
import { personalSockets } from "../../net/guestSocket.ts";
import { guest, isBanned, refusedGuest } from "../../net/identity.ts";
import { lobby } from "../../net/lobbyConnection.ts";
import { hasSeatAt, isExpectedAt, justStarted, ownRooms, unseated } from "../../net/personal.ts";
import { actUnseen } from "../../net/unseenVisit.ts";
import { useAttention } from "../../platform/attention.ts";
import { navigate, path, shownRoom } from "../../platform/router.ts";
import type { Listing } from "../../protocol/generated.ts";
import { goAndSit } from "../../session/arrival.ts";
import { revealedElsewhere } from "../../session/days/throws.ts";
import { knownCompanions } from "../../session/oneScreen/party.ts";
import { isPlaying } from "../../session/playing.ts";
import { Notice } from "../../ui/Notice.tsx";
import { TableCall } from "./TableCall.tsx";

function otherPeople({ players }: Listing) {
  return players.filter(({ id }) => id && id !== guest.value?.id);
}

function isShown({ code }: { code: string }): boolean {
  return code === shownRoom.value;
}

export function Notices() {
  // A page without a room's socket uses the lobby's, so that the server can always reach the guest.
  const needsSocket = guest.value && !isBanned.value && personalSockets.value === 0;
  useEffect(() => (needsSocket ? lobby.subscribe() : undefined), [Boolean(needsSocket)]);
  return (
    <>
      <Ban />
      <SignedOut />
      <LostSeat />
      <TableCall />
      <RunningGame />
      <Offer />
      <Revealed />
    </>
  );
}

function Ban() {
  const isClosed = useSignal(false);
  // A room's page gives the same reason in its heading.
  if (!isBanned.value || isClosed.value || path.value.startsWith("r/")) return null;
  const close = () => {
    isClosed.value = true;
  };
  return <Notice text={t("errors-banned")} onClose={close} />;
}

function SignedOut() {
  if (!refusedGuest.value) return null;
  const close = () => {
    refusedGuest.value = undefined;
  };
  return <Notice text={t("leave-refused")} onClose={close} />;
}

function LostSeat() {
  const cause = unseated.value?.cause;
  // A seat that was lost by being absent is offered again, which has its own notice.
  if (cause !== "removed" && cause !== "other_game") return null;
  const close = () => {
    unseated.value = undefined;
  };
  return <Notice text={t(`notices-${cause}`)} onClose={close} />;
}

/** Goes to a game that has just begun. If that would interrupt something, it offers a link. */
function RunningGame() {
  const closed = useSignal<readonly string[]>([]);
  const own = ownRooms.value.filter((room) => room.started && hasSeatAt(room));
  const begun = own.find(({ code }) => code === justStarted.value);
  useEffect(() => {
    // The dialog that offers a quick match closes by itself.
    const isInDialog = document.querySelector("dialog[open]") && !lobby.search.peek()?.match;
    const isBusy = document.hidden || isPlaying.value || isInDialog;
    if (begun && paceOf(begun) !== "days" && !isShown(begun) && !isBusy)
      navigate(`r/${begun.code}`);
  }, [begun?.code]);
  useEffect(() => {
    if (begun && isShown(begun)) justStarted.value = undefined;
  }, [begun?.code, path.value]);
  // The clock of a game against bots alone pauses by itself, and the front page lists all games.
  const onClock = own.filter(
    (room) => paceOf(room) === "live" && otherPeople(room).length > 0 && path.value !== "",
  );
  const game = [...(begun ? [begun] : []), ...onClock].find(
    (room) => !isShown(room) && !closed.value.includes(room.code),
  );
  useAttention(t("title"), game && game === begun ? t("notices-started") : undefined);
  if (!game) return null;
  const close = () => {
    closed.value = [...closed.value, game.code];
  };
  return (
    <Notice text={t(game === begun ? "notices-started" : "notices-running")} onClose={close}>
      <a class="button primary" href={`r/${game.code}`}>
        {t("notices-go")}
      </a>
    </Notice>
  );
}

/** The notice does not say who won, because the game's recap shows that. */
function Revealed() {
  const [code] = revealedElsewhere.value;
  const close = () => {
    revealedElsewhere.value = revealedElsewhere.value.filter((other) => other !== code);
  };
  useEffect(() => {
    if (code && isShown({ code })) close();
  }, [code, path.value]);
  if (!code || isShown({ code })) return null;
  return (
    <Notice text={t("notices-revealed")} onClose={close}>
      <a class="button primary" href={`r/${code}`}>
        {t("notices-see")}
      </a>
    </Notice>
  );
}

/** Returns who offers a rematch or a challenge. A challenger may not have sat down yet. */
function offererOf(room: Listing) {
  if (!room.challenge) return otherPeople(room)[0];
  const everyone = [...room.players, ...(room.expected ?? [])];
  return everyone.find(({ id }) => id === room.host && id !== guest.value?.id);
}

function Offer() {
  const closed = useSignal<readonly string[]>([]);
  const offer = ownRooms.value.find(
    (room) =>
      isExpectedAt(room) &&
      !room.matched &&
      !room.tournament &&
      offererOf(room) &&
      !isShown(room) &&
      !closed.value.includes(room.code),
  );
  const name = displayName((offer && offererOf(offer)?.name) ?? "");
  const text =
    offer &&
    (offer.challenge
      ? t("notices-challenge", { name, clock: describeClock(offer.options.turn_seconds) })
      : t("notices-rematch", { name }));
  useAttention(t("title"), text);
  if (!offer || !text) return null;
  const close = () => {
    closed.value = [...closed.value, offer.code];
  };
  const decline = () => {
    close();
    for (const who of [guest.value, ...knownCompanions()])
      if (offer.expected?.some(({ id }) => id === who?.id))
        actUnseen(offer.code, () => ({ t: "leave" }), who);
  };
  return (
    <Notice text={text} onClose={close}>
      <button type="button" class="primary" onClick={() => goAndSit(offer.code)}>
        {t("notices-accept")}
      </button>
      <button type="button" onClick={decline}>
        {t("waiting-decline")}
      </button>
    </Notice>
  );
}

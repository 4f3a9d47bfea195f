/** Shows a duel's controls: the three choices, conceding, and whom it waits for. */

import { useState } from "preact/hooks";
import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { awaited, paceOf } from "../../model/state.ts";
import { api } from "../../net/api.ts";
import { guest } from "../../net/identity.ts";
import { areRoomsKnown, ownRooms } from "../../net/personal.ts";
import { CHOICES } from "../../protocol/constants.generated.ts";
import type { Duel } from "../../protocol/generated.ts";
import { findKey } from "../../session/days/duelKey.ts";
import { sealForOtherDevices } from "../../session/days/throws.ts";
import { findSecret } from "../../session/duelSecrets.ts";
import { formatClock, useSecondsUntil } from "../../ui/controls/countdown.tsx";
import { Confirm } from "../../ui/controls/Dialog.tsx";
import { Icon } from "../../ui/pictures/Icons.tsx";
import { useFetch } from "../../ui/requests/useFetch.ts";
import { ShortNames } from "../players/ShortNames.tsx";
import { describeRisks } from "../texts/narration.ts";
import { standInNotice } from "../texts/notices.ts";
import type { DecisionProps, TableProps } from "../views/tableProps.ts";
import { LookAway } from "./LookAway.tsx";
import "./DuelPanel.css";

export function DuelPanel({ table, state, prompt, duel }: DecisionProps & { duel: Duel }) {
  const seat = [duel.attacker, duel.defender].find((colour) => colour === table.seat.value);
  const awaitedSeats = awaited(state);
  const mustChoose = seat !== undefined && !duel.commits[seat];
  const notice = seat && standInNotice(table);
  const hasLostSecret =
    seat && !mustChoose && !duel.revealed?.includes(seat) && !findSecret(duel.commits[seat]);
  const waitingFor = state.phase === "commit" ? "duel-choosing" : "duel-opening";
  const isHeld = table.staging.held.value !== undefined;
  // An opponent with a device of their own may well sit beside a shared screen. A bot does not.
  const isOverlooked =
    table.isShared && [duel.attacker, duel.defender].every((who) => state.players[who]?.id);
  // The table knows who shares the screen only once it has caught up with the room.
  const mayShowOwn = !isOverlooked && table.connection.status.value === "live";
  const own = seat && mayShowOwn ? findSecret(duel.commits[seat])?.choice : undefined;
  // Whoever seals second shows their choice in the same visit.
  const mustComeBack =
    paceOf(state) === "days" && awaitedSeats.some((who) => !table.ownSeats.value.includes(who));
  const throws = <Throws table={table} state={state} isShuffled={isOverlooked} />;
  return (
    <>
      <div class="row brief">
        <div>
          <h2>
            <ShortNames state={state} text={prompt} />
          </h2>
          {notice ? (
            <p class="advice problem">{notice}</p>
          ) : mustChoose ? (
            <p class="advice muted risks">
              <ShortNames state={state} text={describeRisks(state, duel)} />
            </p>
          ) : (
            <p class="advice muted">
              {!isHeld && (
                <ShortNames
                  state={state}
                  text={t(waitingFor, { names: awaitedSeats.map((who) => nameOf(state, who)) })}
                />
              )}
            </p>
          )}
        </div>
        {seat && !isHeld && (
          <Confirm
            action={t("duel-concede")}
            why={t("duel-concedeWhy")}
            openerClass={hasLostSecret && paceOf(state) !== "days" ? "danger" : "quiet"}
            onConfirm={() => table.send({ t: "concede", n: duel.n, throw: duel.throw })}
          />
        )}
      </div>
      {mustChoose ? (
        <>
          {isOverlooked ? (
            <LookAway state={state} seat={seat} isBusy={table.isBusy.value}>
              {throws}
            </LookAway>
          ) : (
            throws
          )}
          {mustComeBack && <FinishHere table={table} />}
        </>
      ) : hasLostSecret ? (
        <MissingSecret state={state} />
      ) : (
        own && (
          <p class="own-choice line">
            <Icon name={own} /> {t("duel-own", { choice: t(`choices-${own}`) })}
          </p>
        )
      )}
    </>
  );
}

/** The choice can travel only if a link has held this browser's key, and another device exists. */
function FinishHere({ table }: Pick<TableProps, "table">) {
  const token = !table.isShared && findKey()?.isShared ? guest.value?.token : undefined;
  const { answer: mayTravel, problem } = useFetch(
    async () => token !== undefined && (await api.belongings(token)).other_devices > 0,
    [token],
  );
  const isOnlyHere = !token || problem || mayTravel === false;
  return isOnlyHere ? <p class="advice">{t("days-finishHere")}</p> : null;
}

function MissingSecret({ state }: Pick<TableProps, "state">) {
  const secondsLeft = useSecondsUntil(state.deadline);
  const device = ownRooms.value.find(({ code }) => code === state.code)?.game?.sealed?.device;
  // The list of the guest's rooms may yet bring the secret.
  if (paceOf(state) === "days" && !areRoomsKnown.value) return null;
  return (
    <p class={device ? "advice problem" : "problem"} role={device ? undefined : "alert"}>
      {!device
        ? t("duel-lostSecret")
        : state.phase === "reveal"
          ? t("days-choiceElsewhere", { device, time: formatClock(secondsLeft ?? 0) })
          : t("days-choiceElsewhereLater", {
              device,
              time: formatClock(state.options.turn_seconds),
            })}
    </p>
  );
}

function Throws({ table, isShuffled }: TableProps & { isShuffled: boolean }) {
  // On a shared screen the buttons are shuffled, so the pointer's position does not reveal a
  // choice.
  const [shift] = useState(() => (isShuffled ? Math.floor(Math.random() * CHOICES.length) : 0));
  return (
    <fieldset class="throws" disabled={table.isBusy.value}>
      {[...CHOICES.slice(shift), ...CHOICES.slice(0, shift)].map((choice) => (
        <button
          key={choice}
          type="button"
          onClick={() => table.choose(choice, sealForOtherDevices)}
        >
          <Icon name={choice} />
          {t(`choices-${choice}`)}
        </button>
      ))}
    </fieldset>
  );
}

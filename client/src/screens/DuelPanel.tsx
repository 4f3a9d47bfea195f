/** A duel under way, for its two players and for everyone else. */
import { CHOICES } from "../game/referee.ts";
import { findSecret } from "../game/secrets.ts";
import { awaited, nameOf } from "../game/state.ts";
import type { Colour, Duel } from "../net/protocol.ts";
import { text } from "../text/index.ts";
import { Icon, Piece } from "./Emblems.tsx";
import type { TableProps } from "./tableProps.ts";

type Props = TableProps & { duel: Duel };

export function DuelPanel({ table, state, duel }: Props) {
  const seat = [duel.attacker, duel.defender].find((colour) => colour === table.seat.value);
  const called = awaited(state);
  const mustChoose = seat !== undefined && !duel.commits[seat];
  const hasStandIn = seat !== undefined && duel.stand_ins?.includes(seat);
  const hasLostSecret =
    seat && !mustChoose && !duel.revealed?.includes(seat) && !findSecret(duel.commits[seat]);
  const waitingFor = state.phase === "commit" ? text.duel.choosing : text.duel.opening;
  return (
    <>
      <h2 aria-live="polite">
        {text.duel.title(nameOf(state, duel.attacker), nameOf(state, duel.defender))}
      </h2>
      <p aria-live="polite">
        {text.duel.stake(duel.stake, duel.group)} {duel.throw > 1 && text.duel.throw(duel.throw)}{" "}
        <strong>
          {mustChoose ? text.duel.choose : waitingFor(called.map((who) => nameOf(state, who)))}
        </strong>
      </p>
      {mustChoose ? (
        <fieldset class="throws" disabled={table.isBusy.value}>
          {CHOICES.map((choice) => (
            <button key={choice} type="button" onClick={() => table.choose(choice)}>
              <Icon name={choice} />
              {text.choices[choice]}
            </button>
          ))}
        </fieldset>
      ) : (
        <div class="duellists">
          <Duellist table={table} state={state} duel={duel} seat={duel.attacker} />
          <Duellist table={table} state={state} duel={duel} seat={duel.defender} />
        </div>
      )}
      {hasStandIn && <p class="note">{text.duel.standIn}</p>}
      {hasLostSecret && (
        <p class="problem" role="alert">
          {text.duel.lostSecret}
        </p>
      )}
      {seat && (
        <button
          type="button"
          class={hasLostSecret ? "danger" : "quiet"}
          disabled={table.isBusy.value}
          onClick={() => table.send({ t: "concede", n: duel.n, throw: duel.throw })}
        >
          {text.duel.concede}
        </button>
      )}
    </>
  );
}

function Duellist({ table, state, duel, seat }: Props & { seat: Colour }) {
  const hash = duel.commits[seat];
  const own = seat === table.seat.value ? findSecret(hash)?.choice : undefined;
  return (
    <div class={`duellist ${hash ? "" : "undecided"}`}>
      <Icon name={own ?? "sealed"} />
      <span>
        <Piece seat={seat} /> <bdi>{nameOf(state, seat)}</bdi>
      </span>
      <span class="muted">{hash ? text.duel.sealed : text.duel.thinking}</span>
    </div>
  );
}

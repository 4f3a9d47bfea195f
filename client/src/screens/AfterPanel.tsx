/** What is open to the mover after their move: a duel, a creature, or ending the turn. */
import { useSignal } from "@preact/signals";
import { cardsOf, GROUPS, nameOf, playersOf } from "../game/state.ts";
import type { Colour, Group, Stake } from "../net/protocol.ts";
import { text } from "../text/index.ts";
import { Segments } from "./Choices.tsx";
import { Icon } from "./Emblems.tsx";
import type { TableProps } from "./tableProps.ts";

type Props = TableProps & { seat: Colour };

export function AfterPanel({ table, state, seat }: Props) {
  const hasCreature = cardsOf(state, seat, "creature").length > 0;
  return (
    <>
      <h2 aria-live="polite">{text.after.title}</h2>
      <fieldset class="stack" disabled={table.isBusy.value}>
        <Challenge table={table} state={state} seat={seat} />
        {hasCreature && <Creature table={table} state={state} seat={seat} />}
        <button type="button" onClick={() => table.send({ t: "end" })}>
          {text.after.end}
        </button>
      </fieldset>
    </>
  );
}

function Challenge({ table, state, seat }: Props) {
  const chosenOpponent = useSignal<Colour | undefined>(undefined);
  const chosenGroup = useSignal<Group | undefined>(undefined);
  const stake = useSignal<Stake>("one");
  const opponents = state.may_duel ?? [];
  const against = opponents.find((colour) => colour === chosenOpponent.value) ?? opponents[0];
  if (!against) return null;
  const held = (who: Colour, group: Group) => cardsOf(state, who, group).length;
  const groups = GROUPS.filter((group) => held(seat, group) + held(against, group) > 0);
  // Offer first a group in which there is something to win.
  const group =
    groups.find((option) => option === chosenGroup.value) ??
    groups.find((option) => held(against, option) > 0) ??
    groups[0];
  if (!group) return null;
  return (
    <>
      {opponents.length > 1 && (
        <Segments
          label={text.after.against}
          values={opponents}
          value={against}
          describe={(colour) => nameOf(state, colour)}
          onChange={(colour) => {
            chosenOpponent.value = colour;
          }}
        />
      )}
      <Segments
        label={text.after.group}
        values={groups}
        value={group}
        describe={(option) =>
          `${text.kinds[option]}\n${text.after.holdings(held(seat, option), held(against, option))}`
        }
        onChange={(option) => {
          chosenGroup.value = option;
        }}
      />
      <Segments<Stake>
        label={text.after.stake}
        values={["one", "die"]}
        value={stake.value}
        describe={(option) => text.after[option]}
        onChange={(option) => {
          stake.value = option;
        }}
      />
      <button
        type="button"
        class="primary"
        onClick={() => table.send({ t: "duel", against, group, stake: stake.value })}
      >
        <Icon name="duel" /> {text.after.duel(nameOf(state, against))}
      </button>
    </>
  );
}

function Creature({ table, state, seat }: Props) {
  const holders = playersOf(state).filter(([who, { cards }]) => who !== seat && cards.length > 0);
  return (
    <fieldset class="pair creature">
      <legend>{text.after.creature}</legend>
      <button type="button" onClick={() => table.send({ t: "creature", use: "extra_turn" })}>
        {text.after.extraTurn}
      </button>
      {holders.map(([against, { name }]) => (
        <button
          key={against}
          type="button"
          onClick={() => table.send({ t: "creature", use: "draw", against })}
        >
          {text.after.draw(name)}
        </button>
      ))}
    </fieldset>
  );
}

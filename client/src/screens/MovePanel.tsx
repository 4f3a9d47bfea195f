/** Turning the rings and choosing a space; out of turn, just trying them. */
import { RING_COLOURS } from "../board/look.ts";
import { RINGS, type Ring, SPACES, type Space } from "../game/board.ts";
import type { Outlook, Plan } from "../game/plan.ts";
import { isRotation } from "../game/rotation.ts";
import { isOvertime, nameOf, playersOf } from "../game/state.ts";
import type { State } from "../net/protocol.ts";
import { text } from "../text/index.ts";
import { Menu } from "./Choices.tsx";
import type { TableProps } from "./tableProps.ts";

export function MovePanel({ table, state, plan }: TableProps & { plan: Plan }) {
  const outlook = plan.outlook.value;
  if (!outlook) return <p>{text.link.connecting}</p>;
  const { isOwnMove, flaw, rotation, reach, to } = outlook;
  const others = state.phase === "move" ? text.move.other : text.move.deciding;
  return (
    <>
      <h2 aria-live="polite">
        {isOwnMove ? text.move.own(state.card) : others(nameOf(state, state.turn))}
      </h2>
      <p class={`advice ${flaw ? "problem" : "muted"}`}>{adviceFor(outlook)}</p>
      <div class="dials">
        {RINGS.map((ring) => (
          <Dial key={ring} ring={ring} amount={rotation[ring]} plan={plan} />
        ))}
      </div>
      <div class="confirm">
        {isOwnMove && to && (
          <Menu
            label={text.move.destination}
            values={SPACES.filter((space) => reach.has(space))}
            value={to}
            describe={(space) => describeSpace(state, outlook, space)}
            onChange={(space) => plan.choose(space)}
          />
        )}
        <button type="button" disabled={!isRotation(rotation)} onClick={() => plan.reset()}>
          {text.move.reset}
        </button>
        {isOwnMove && to && (
          <button
            type="button"
            class={isIdle(state, outlook) ? "go" : "go primary"}
            disabled={table.isBusy.value || flaw !== undefined}
            onClick={() => table.send({ t: "move", rotate: rotation, to })}
          >
            {confirmLabel(state, outlook, to)}
          </button>
        )}
      </div>
    </>
  );
}

function Dial({ ring, amount, plan }: { ring: Ring; amount: number; plan: Plan }) {
  const name = text.rings[ring];
  const button = (by: number, label: string, arrow: string) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={ring !== 2 && amount === 2 * by}
      onClick={() => plan.turn(ring, by)}
    >
      {arrow}
    </button>
  );
  return (
    <div class="dial" style={{ "--ring": RING_COLOURS[ring] }}>
      <span class="label">{name}</span>
      {button(-1, text.move.anticlockwise(name), "↺")}
      <output aria-label={name}>{amount > 0 ? `+${amount}` : `${amount}`.replace("-", "−")}</output>
      {button(1, text.move.clockwise(name), "↻")}
    </div>
  );
}

function adviceFor({ flaw, isOwnMove, picture, reach }: Outlook): string {
  if (flaw) return text.move[flaw];
  if (!isOwnMove) return text.move.privately;
  return picture && reach.has(picture) ? text.move.inReach : text.move.howTo;
}

function ownSpace(state: State, { walker }: Outlook): Space | undefined {
  return walker && state.players[walker]?.at;
}

function opponentsOn(state: State, { walker }: Outlook, space: Space): string[] {
  return playersOf(state)
    .filter(([seat, player]) => seat !== walker && player.at === space)
    .map(([, player]) => player.name);
}

/** Confirming would do nothing at all, so the button should not invite it. */
function isIdle(state: State, outlook: Outlook): boolean {
  const { to, picture, rotation } = outlook;
  return to === ownSpace(state, outlook) && to !== picture && !isRotation(rotation);
}

function describeSpace(state: State, outlook: Outlook, space: Space): string {
  const notes = [
    space === ownSpace(state, outlook) && text.move.here,
    space === outlook.picture && state.card && text.cards[state.card],
    ...opponentsOn(state, outlook, space),
  ].filter(Boolean);
  return notes.length > 0 ? `${space}: ${notes.join(", ")}` : space;
}

function confirmLabel(state: State, outlook: Outlook, to: Space): string {
  if (to === outlook.picture && state.card) return text.move.take(state.card);
  const isStaying = to === ownSpace(state, outlook);
  const met = opponentsOn(state, outlook, to);
  if (met.length > 0 && (!isStaying || isOvertime(state))) return text.move.meet(met);
  if (!isStaying) return text.move.go(to);
  return isRotation(outlook.rotation) ? text.move.turnOnly : text.move.pass;
}

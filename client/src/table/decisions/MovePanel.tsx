/** Shows the controls for turning the rings and choosing a space, which also work out of turn. */

import { cardName, nameOf, ringName } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { RING_NAMES, RINGS, type Ring, SPACES, type Space } from "../../model/board.ts";
import { isRotation } from "../../model/rotation.ts";
import { cardsOf, isOvertime, playersOf } from "../../model/state.ts";
import type { State } from "../../protocol/generated.ts";
import type { MovePlan, MovePreview } from "../../session/movePlan.ts";
import { Menu } from "../../ui/controls/Choices.tsx";
import { signed } from "../../ui/people/Rating.tsx";
import { Card, Icon, Piece } from "../../ui/pictures/Icons.tsx";
import { RING_COLOURS } from "../../ui/pictures/palette.ts";
import { ToStandings } from "../header/ToStandings.tsx";
import { ShortNames } from "../players/ShortNames.tsx";
import { describeSpace, hintText, opponentsOn } from "../texts/narration.ts";
import { moverClockNotice, ownClockNotice, standInNotice } from "../texts/notices.ts";
import type { DecisionProps, TableProps } from "../views/tableProps.ts";
import "./MovePanel.css";

interface Props extends DecisionProps {
  /** A puzzle has its own advice, because its aim need not be the card on this turn. */
  puzzle?: { advice: string; hint: string | undefined };
}

export function MovePanel({ table, state, prompt, puzzle }: Props) {
  const { plan } = table;
  const preview = plan.preview.value;
  if (!preview) return <p>{t("connection-connecting")}</p>;
  const { isOwnMove, rotationError, open, to, walker } = preview;
  const isDisabled = table.isBusy.value || rotationError !== undefined;
  const warning = warningFor({ table, state }, preview);
  const hasCreature = walker !== undefined && cardsOf(state, walker, "creature").length > 0;
  return (
    <>
      <div class="guidance line">
        <div>
          <h2>
            <ShortNames state={state} text={prompt} />
          </h2>
          <p
            class={`advice ${warning ? "problem" : preview.hint || puzzle?.hint ? "good" : "muted"}`}
          >
            {warning ?? puzzle?.hint ?? puzzle?.advice ?? adviceFor(state, preview)}
          </p>
        </div>
        {isOwnMove && preview.isLit && !rotationError && (
          <Targets table={table} state={state} preview={preview} />
        )}
      </div>
      <div class="dials">
        {RINGS.map((ring) => (
          <Dial
            key={ring}
            ring={ring}
            amount={preview.rotation[ring]}
            isIdle={ring === 2 && preview.isInnerIdle && !puzzle && !preview.hint?.waiting}
            plan={plan}
          />
        ))}
      </div>
      {!state.players[table.seat.value ?? ""]?.at && <ToStandings state={state} />}
      {isOwnMove && to && (
        <div class="confirm">
          <Menu
            label={t("move-destination")}
            values={SPACES.filter((space) => open.has(space))}
            value={to}
            describe={(space) => describeSpace(state, preview, space)}
            onChange={(space) => plan.choose(space)}
          />
          <button
            type="button"
            class={isIdle(preview) ? "go" : "go primary"}
            aria-disabled={isDisabled}
            onClick={() => table.move()}
          >
            <span>{confirmLabel(state, preview, to)}</span>
          </button>
          {hasCreature && (
            <button type="button" aria-disabled={isDisabled} onClick={() => table.move(true)}>
              {t("move-andEnd")}
            </button>
          )}
        </div>
      )}
    </>
  );
}

/** Shows the card and the opponents in reach as buttons, which are easier to tap than spaces. */
function Targets({ table, state, preview }: TableProps & { preview: MovePreview }) {
  const { picture, open, walker, to } = preview;
  const targets = [
    { space: picture, icon: state.card && <Card card={state.card} />, key: "card" },
    ...playersOf(state).flatMap(([seat, { at }]) =>
      seat === walker ? [] : [{ space: at, icon: <Piece seat={seat} />, key: seat }],
    ),
  ];
  return (
    <div class="targets">
      {targets.map(
        ({ space, icon, key }) =>
          space &&
          open.has(space) && (
            <button
              key={key}
              type="button"
              aria-label={describeSpace(state, preview, space)}
              aria-pressed={space === to}
              onClick={() => table.plan.choose(space)}
            >
              {icon}
            </button>
          ),
      )}
    </div>
  );
}

interface DialProps {
  ring: Ring;
  amount: number;
  isIdle: boolean;
  plan: MovePlan;
}

function Dial({ ring, amount, isIdle, plan }: DialProps) {
  const button = (by: number, way: "clockwise" | "anticlockwise") => (
    <button
      type="button"
      aria-label={t(`move-${way}`, { ring: ringName(ring) })}
      aria-disabled={ring !== 2 && amount === 2 * by}
      onClick={() => plan.turn(ring, by)}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <div
      class={`dial ${isIdle ? "idle" : ""}`}
      style={{ "--ring": RING_COLOURS[ring] }}
      title={isIdle ? t("move-innerIdle") : undefined}
    >
      <span class="label">
        {t(`ringsShort-${RING_NAMES[ring]}`)} <strong>{amount !== 0 && signed(amount)}</strong>
      </span>
      {button(-1, "anticlockwise")}
      {button(1, "clockwise")}
    </div>
  );
}

/** A warning takes the advice's line, since a small screen has no room for both. */
function warningFor({ table, state }: TableProps, preview: MovePreview): string | undefined {
  if (preview.rotationError) return t(`move-${preview.rotationError}`);
  if (preview.hint || state.paused) return undefined;
  const own = ownClockNotice(state, table.seat.value);
  if (own && preview.isOwnMove) return own;
  const timeUp = state.time_up ? t("tournament-lastTurns") : undefined;
  return standInNotice(table) ?? own ?? timeUp ?? moverClockNotice(state);
}

function adviceFor(state: State, preview: MovePreview): string {
  const { isOwnMove, picture, open, isLit } = preview;
  if (state.paused) return t("table-paused");
  if (!isOwnMove) return t("move-privately");
  if (isOvertime(state)) return t("table-overtime");
  if (!isLit) return t("move-unlit");
  if (picture && open.has(picture)) return t("move-inReach");
  return hintText(state, preview) ?? (picture ? t("move-howTo") : t("table-emptyDeck"));
}

/** Returns whether the move is a pass, in which case the confirm button is not highlighted. */
function isIdle({ to, at, picture, rotation }: MovePreview): boolean {
  return to === at && to !== picture && !isRotation(rotation);
}

function confirmLabel(state: State, preview: MovePreview, to: Space): string {
  if (to === preview.picture && state.card) return t("move-take", { card: cardName(state.card) });
  const isStaying = to === preview.at;
  const met = opponentsOn(state, preview, to).map((seat) => nameOf(state, seat));
  if (met.length > 0 && (!isStaying || isOvertime(state))) return t("move-meet", { names: met });
  if (!isStaying) return t("move-go");
  return isRotation(preview.rotation) ? t("move-turnOnly") : t("move-pass");
}

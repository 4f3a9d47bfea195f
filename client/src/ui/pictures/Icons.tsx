/** Draws icons, cards and pieces as inline SVG. */

import icons from "virtual:icons";
import { cardName } from "../../i18n/names.ts";
import { format, t } from "../../i18n/translate.ts";
import { kindOf } from "../../model/state.ts";
import type { Colour } from "../../protocol/generated.ts";
import { CARD_COLOURS, SEAT_COLOURS, SEAT_SHAPES } from "./palette.ts";
import "./Icons.css";

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={icons[name]} fill="currentColor" />
    </svg>
  );
}

export function Card({ card }: { card: string }) {
  const name = format(cardName(card));
  const background = CARD_COLOURS[kindOf(card)];
  return (
    <span
      class="card"
      data-card={card}
      style={{ background }}
      role="img"
      aria-label={name}
      title={name}
    >
      <Icon name={card} />
    </span>
  );
}

export function Piece({ seat }: { seat: Colour }) {
  return (
    <svg class="piece" viewBox="-1.2 -1.2 2.4 2.4" role="img" aria-label={t(`colours-${seat}`)}>
      <path d={SEAT_SHAPES[seat]} fill={SEAT_COLOURS[seat]} />
    </svg>
  );
}

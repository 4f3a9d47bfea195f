/** Draws the figures that explain the board: its three rings, and its walls and doorways. */

import { ringName } from "../../i18n/names.ts";
import { format, t } from "../../i18n/translate.ts";
import { RINGS } from "../../model/board.ts";
import { DOOR, RING_COLOURS, STONE, WALL } from "./palette.ts";

export function Rings() {
  return RINGS.map((ring) => (
    <figure key={ring}>
      <svg viewBox="-30 -30 60 60" aria-hidden="true">
        <circle r="29" fill={STONE} stroke={WALL} />
        <circle r={22 - ring * 7.5} fill="none" stroke={WALL} stroke-width="7" />
        <circle r={22 - ring * 7.5} fill="none" stroke={RING_COLOURS[ring]} stroke-width="5" />
      </svg>
      <figcaption>{format(ringName(ring))}</figcaption>
    </figure>
  ));
}

export function Doorways() {
  return (["wall", "door", "passage"] as const).map((kind) => (
    <figure key={kind}>
      <svg viewBox="0 0 60 44" aria-hidden="true">
        <path d="M0 0h60v22H0z" fill={STONE} />
        <path d="M0 22h60v22H0z" fill={RING_COLOURS[0]} />
        <path
          d={kind === "passage" ? "M0 22h14m32 0h14" : "M0 22h60"}
          stroke={WALL}
          stroke-width="7"
        />
        {kind === "door" && (
          <path
            d="M14 22q0-9 16-9t16 9zm16 0v-9"
            fill={DOOR}
            stroke={WALL}
            stroke-width="1.8"
            stroke-linejoin="round"
          />
        )}
      </svg>
      <figcaption>{t(`rules-${kind}`)}</figcaption>
    </figure>
  ));
}

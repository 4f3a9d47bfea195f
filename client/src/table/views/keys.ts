/** Handles the game's keyboard shortcuts. */

import type { Ring } from "../../model/board.ts";
import type { Table } from "../../session/table.ts";
import { keyName } from "./useKeys.ts";

/** Enter presses the button itself, so that a leftover Enter is dropped as a click would be. */
function confirmMove(): boolean {
  const button = document.querySelector<HTMLElement>("button.go");
  button?.click();
  return button !== null;
}

export function handleKey(
  event: KeyboardEvent,
  reached: Element | undefined,
  { plan, log }: Table,
): boolean {
  // The list of spaces needs the digits and arrows for itself.
  if (reached?.querySelector("select")) return false;
  const { key, code, shiftKey } = event;
  // The digits go by position, because Shift and layouts such as AZERTY change what they type.
  const ring = ["Digit1", "Digit2", "Digit3"].indexOf(code);
  if (ring >= 0) plan.turn(ring as Ring, shiftKey ? -1 : 1);
  else if (key === "ArrowRight") plan.chooseNext(1);
  else if (key === "ArrowLeft") plan.chooseNext(-1);
  else if (key === "Escape") plan.reset();
  else if (keyName(event) === "h") plan.hint(log.value);
  else return key === "Enter" && !reached && confirmMove();
  return true;
}

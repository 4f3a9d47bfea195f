/** Remembers the turn on which hints showed the whole move, so that a reload does not hide it. */

import { load, removeOlder, save } from "../platform/storage.ts";
import { IDLE_DAYS } from "../protocol/constants.generated.ts";

const PREFIX = "hinted.";
// A game is abandoned after `IDLE_DAYS`, so no turn lasts longer.
const KEPT_MS = (IDLE_DAYS + 1) * 86_400_000;

export function storeHinted(code: string, position: string): void {
  save(PREFIX + code, { position, storedMs: Date.now() });
}

export function wasHinted(code: string, position: string): boolean {
  return load<{ position: string }>(PREFIX + code)?.position === position;
}

export function removeOldHints(): void {
  removeOlder(PREFIX, KEPT_MS);
}

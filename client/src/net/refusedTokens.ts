/**
 * Keeps the tokens that the server has refused. A server that was started on the wrong data refuses
 * good tokens, so they are tried again whenever this browser has no guest.
 */

import { keysUnder, load, remove, removeOlder, save } from "../platform/storage.ts";
import { GUEST_MS } from "../protocol/constants.generated.ts";

const PREFIX = "refused.";
const MOST_KEPT = 5;

function storedMs(token: string): number {
  return load<{ storedMs: number }>(PREFIX + token)?.storedMs ?? 0;
}

/** Returns the tokens with the oldest first, since later guests only stood in for that one. */
export function refusedTokens(): string[] {
  removeOlder(PREFIX, GUEST_MS);
  return keysUnder(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .sort((a, b) => storedMs(a) - storedMs(b));
}

export function refusedKeys(): string[] {
  return keysUnder(PREFIX);
}

export function setAside(token: string): void {
  const kept = refusedTokens();
  if (kept.includes(token)) return;
  for (const newer of kept.slice(MOST_KEPT - 1)) takeBack(newer);
  save(PREFIX + token, { storedMs: Date.now() });
}

export function takeBack(token: string): void {
  remove(PREFIX + token);
}

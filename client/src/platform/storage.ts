/** Reads and writes browser storage, and falls back to memory if that is blocked or full. */

const PREFIX = "labyrinth.";
const memory = new Map<string, string>();
/** The keys of `memory` whose last write to storage failed. */
const unsaved = new Set<string>();

/** This is how long the browser keeps what it knows of a game. Only a game over days lasts longer. */
export const GAME_KEPT_MS = 90 * 86_400_000;

export type Area = "localStorage" | "sessionStorage";

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function load<T>(key: string, area: Area = "localStorage"): T | undefined {
  // Full storage still holds the value from before a failed write.
  const kept = unsaved.has(area + key)
    ? null
    : attempt(() => globalThis[area].getItem(PREFIX + key));
  const text = kept ?? memory.get(area + key);
  return text ? attempt(() => JSON.parse(text) as T) : undefined;
}

export function save(key: string, value: unknown, area: Area = "localStorage"): void {
  const text = JSON.stringify(value);
  memory.set(area + key, text);
  unsaved.add(area + key);
  attempt(() => {
    globalThis[area].setItem(PREFIX + key, text);
    unsaved.delete(area + key);
  });
}

export function remove(key: string, area: Area = "localStorage"): void {
  memory.delete(area + key);
  unsaved.delete(area + key);
  attempt(() => globalThis[area].removeItem(PREFIX + key));
}

/** Whether a reload would keep all that has been saved. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** Reads a value as all tabs see it, which is never from this tab's memory if storage works. */
export function loadShared<T>(key: string): T | undefined {
  const isRemoved = attempt(() => localStorage.getItem(PREFIX + key) === null);
  return isRemoved && !unsaved.has(`localStorage${key}`) ? undefined : load(key);
}

/** Calls `callback` whenever another tab may have changed local storage. */
export function onSharedChange(callback: () => void): void {
  // A frozen or cached page misses `storage` events, so it also looks when it is shown again.
  for (const type of ["storage", "pageshow", "focus"]) window.addEventListener(type, callback);
  document.addEventListener("visibilitychange", callback);
}

export function keysUnder(prefix: string, area: Area = "localStorage"): string[] {
  const under = (keys: Iterable<string>, start: string) =>
    [...keys].filter((key) => key.startsWith(start + prefix)).map((key) => key.slice(start.length));
  const stored = under(attempt(() => Object.keys(globalThis[area])) ?? [], PREFIX);
  return [...new Set([...stored, ...under(unsaved, area)])];
}

/** Removes the values under `prefix` whose `storedMs` is more than `keptMs` ago. */
export function removeOlder(prefix: string, keptMs: number): void {
  for (const key of keysUnder(prefix)) {
    if (Date.now() - (load<{ storedMs: number }>(key)?.storedMs ?? 0) > keptMs) remove(key);
  }
}

/** Lets the values under `prefix` count as stored now. */
export function renewUnder(prefix: string): void {
  for (const key of keysUnder(prefix)) save(key, { ...load<object>(key), storedMs: Date.now() });
}

/** Removes what only this tab holds, which no other tab can remove for it. */
export function removeFromTab(): void {
  for (const key of keysUnder("", "sessionStorage")) remove(key, "sessionStorage");
  for (const key of memory.keys()) if (!unsaved.has(key)) memory.delete(key);
}

export function removeAllExcept(kept: readonly string[]): void {
  for (const key of keysUnder("")) if (!kept.includes(key)) remove(key);
  removeFromTab();
}

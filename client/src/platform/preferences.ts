/** Stores the preferences that a person has chosen in this browser. */

import { signal } from "@preact/signals";
import type { BotLevel } from "../protocol/generated.ts";
import { load, onSharedChange, save } from "./storage.ts";

export interface Preferences {
  /** A language tag such as `de` or `pt-BR`, or `auto` to follow the browser. */
  language: string;
  theme: "auto" | "light" | "dark";
  sound: boolean;
  talk: boolean;
  /** Whether games over days offer notifications. Switching those off ends the offers. */
  offersPush: boolean;
  botLevel: BotLevel;
}

const DEFAULTS: Preferences = {
  language: "auto",
  theme: "auto",
  sound: true,
  talk: true,
  offersPush: true,
  botLevel: "medium",
};

function stored(): Preferences {
  return { ...DEFAULTS, ...load<Preferences>("preferences") };
}

export const preferences = signal(stored());

/** The change is applied to what is stored, since another tab may have changed something else. */
export function setPreferences(change: Partial<Preferences>): void {
  preferences.value = { ...stored(), ...change };
  save("preferences", preferences.value);
}

export function followPreferences(): void {
  onSharedChange(() => {
    const current = stored();
    if (JSON.stringify(current) !== JSON.stringify(preferences.peek())) preferences.value = current;
  });
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

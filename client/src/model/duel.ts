/**
 * Computes a duel's commitment hash and a throw's winner. The hash comes from a library, because
 * `crypto.subtle` is unavailable over plain HTTP.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Choice, Colour, Secret, Thrown } from "../protocol/generated.ts";

export function duelHash(
  code: string,
  { n, throw: nth }: { n: number; throw: number },
  colour: string,
  { choice, salt }: Secret,
): string {
  const sealed = `labyrinth-duel-v1|${code}|${n}|${nth}|${colour}|${choice}|${salt}`;
  return bytesToHex(sha256(utf8ToBytes(sealed)));
}

const BEATS: Record<Choice, Choice> = { rock: "scissors", paper: "rock", scissors: "paper" };

/** The result of a check. `unseen` means that this browser lacks the data to decide. */
export type Verdict = "checked" | "unseen" | "false";

export function winnerOf({ reveals }: Thrown): Colour | undefined {
  const shown = Object.entries(reveals);
  const beats = (choice: Choice) => shown.some(([, other]) => BEATS[choice] === other.choice);
  const winner = shown.length === 1 ? shown[0] : shown.find(([, { choice }]) => beats(choice));
  return winner?.[0] as Colour | undefined;
}

/** Finds a room's or a tournament's code in whatever a person typed or pasted. */

import { ROOM_CODE_LENGTH, TOURNAMENT_CODE_LENGTH } from "../protocol/constants.generated.ts";

// Someone with a Russian keyboard types the letters that look like those on the screen.
const CYRILLIC = "АВСЕНКМРТХУЗ";
const LATIN = "ABCEHKMPTXY3";

function readCode(typed: string, link: RegExp, length: number): string | undefined {
  // A Japanese keyboard gives wide characters, and an address bar escapes a space.
  const text = typed.normalize("NFKC").replaceAll("%20", "");
  const code = (link.exec(text)?.[1] ?? text)
    .replace(/[\s\p{P}\p{Cf}ー]/gu, "")
    .toUpperCase()
    .replace(/./g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
  return code.length === length && /^[A-Z0-9]+$/.test(code) ? code : undefined;
}

export function readRoomCode(typed: string): string | undefined {
  return readCode(typed, /\/r\/([^/?#\s]+)/i, ROOM_CODE_LENGTH);
}

export function readTournamentCode(typed: string): string | undefined {
  return readCode(typed, /\/t\/([^/?#\s]+)/i, TOURNAMENT_CODE_LENGTH);
}

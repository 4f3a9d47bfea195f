/** This browser's part in commit and reveal: it seals, opens, and checks the server's word. */
import type { Choice, Colour, Duel, GameEvent, State, Thrown } from "../net/protocol.ts";
import { randomHex } from "../net/random.ts";
import type { Intent } from "../net/roomLink.ts";
import { duelHash } from "./commitment.ts";
import { findSecret, storeSecret } from "./secrets.ts";

export const CHOICES: readonly Choice[] = ["rock", "paper", "scissors"];
const BEATS: Record<Choice, Choice> = { rock: "scissors", paper: "rock", scissors: "paper" };

/** `unseen`: this page never saw the commitments, so it cannot say. */
export type Verdict = "checked" | "unseen" | "false";

export function winnerOf({ reveals }: Thrown): Colour | undefined {
  const shown = Object.entries(reveals);
  const beats = (choice: Choice) => shown.some(([, other]) => BEATS[choice] === other.choice);
  const winner = shown.length === 1 ? shown[0] : shown.find(([, { choice }]) => beats(choice));
  return winner?.[0] as Colour | undefined;
}

function opponentOf(duel: Duel, seat: Colour): Colour {
  return seat === duel.attacker ? duel.defender : duel.attacker;
}

function keyOf(duel: { n: number; throw: number }, seat: string): string {
  return `${duel.n}|${duel.throw}|${seat}`;
}

export class Referee {
  /** The first commitment seen for each throw and seat. A later one never replaces it. */
  private readonly seen = new Map<string, string>();

  /** Stores the secret first: once the commitment is out, only the secret can open it. */
  commit(code: string, duel: Duel, seat: Colour, choice: Choice): Intent {
    const secret = { choice, salt: randomHex(32) };
    const hash = duelHash(code, duel, seat, secret);
    storeSecret(hash, secret);
    return { t: "commit", n: duel.n, throw: duel.throw, hash };
  }

  /** The reveal that is owed now, if any. Never before the opponent's commitment is in hand. */
  reveal({ duel, phase }: State, seat: Colour): Intent | undefined {
    if (!duel || phase !== "reveal" || duel.revealed?.includes(seat)) return undefined;
    const hash = duel.commits[seat];
    const secret = findSecret(hash);
    const against = this.seen.get(keyOf(duel, opponentOf(duel, seat)));
    if (!hash || !secret || !against) return undefined;
    storeSecret(hash, { ...secret, against });
    return { t: "reveal", n: duel.n, throw: duel.throw, choice: secret.choice, salt: secret.salt };
  }

  note({ duel }: State): void {
    if (!duel) return;
    for (const seat of [duel.attacker, duel.defender]) {
      const key = keyOf(duel, seat);
      // What was stored before a reload outranks what the server says after it.
      const hash = findSecret(duel.commits[opponentOf(duel, seat)])?.against ?? duel.commits[seat];
      if (hash && !this.seen.has(key)) this.seen.set(key, hash);
    }
  }

  /** Checks a throw's choices against their commitments, and the outcome against the choices. */
  judge(code: string, thrown: Thrown, events: GameEvent[]): Verdict {
    const ending = events.find((event) => event.e === "duel_ended");
    if (ending?.winner !== winnerOf(thrown)) return "false";
    const matches = Object.entries(thrown.reveals).map(([seat, secret]) => {
      const sealed = this.seen.get(keyOf(thrown, seat));
      return sealed === undefined ? undefined : sealed === duelHash(code, thrown, seat, secret);
    });
    if (matches.includes(false)) return "false";
    return matches.includes(undefined) ? "unseen" : "checked";
  }
}

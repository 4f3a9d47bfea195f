/** Checks what this browser saw of a game against the seed that was published at its end. */

import { GROUPS } from "../../protocol/constants.generated.ts";
import type { Colour, GameEvent, RecordedChance, State } from "../../protocol/generated.ts";
import type { Verdict } from "../duel.ts";
import { cardsOf, goalOf, seatsOf } from "../state.ts";
import { Chance, seedHash } from "./chance.ts";
import { Dealer, type Draw } from "./dealer.ts";

export type Claim = "seed" | "entropy" | Draw | "goal" | "duels";
/** A spectator sent no entropy, so their findings omit that claim unless it is false. */
export type Findings = Partial<Record<Claim, Verdict>>;

export interface Observations {
  /** The state at the end. */
  state: State;
  seat: Colour | undefined;
  /** Every seed hash that was shown before the end. */
  seedHashes: readonly string[];
  /** The entropy that this browser sent when it took the seat. */
  entropy: string | undefined;
  events: readonly GameEvent[];
  /** False if later events never arrived. */
  isComplete: boolean;
  /** The states that were shown, keyed by the number of events before each. */
  shownStates: ReadonlyMap<number, State>;
}

const DRAWS: readonly Draw[] = ["deal", "cards", "dice", "draws", "stirs"];

function verifySeed({ state: { seed = "", seed_hash }, seedHashes }: Observations): Verdict {
  const hash = /^[0-9a-f]{64}$/.test(seed) && seedHash(seed);
  if ([seed_hash, ...seedHashes].some((shown) => shown !== hash)) return "false";
  return seedHashes.length > 0 ? "checked" : "unseen";
}

function verifyEntropy({ state, seat, entropy }: Observations, { entropies }: RecordedChance) {
  // If the server could add an entropy of its own, it could try deals until it liked one.
  const isPadded = Object.entries(entropies).some(
    ([colour, given]) => !state.players[colour] || (given !== "" && !state.players[colour].id),
  );
  if (isPadded || (seat && entropy && entropies[seat] !== entropy)) return "false";
  return seat && (entropy ? "checked" : "unseen");
}

/** The goal never changed, and the game ended when someone reached it, no sooner and no later. */
function verifyGoal({ state, shownStates }: Observations): Verdict {
  const goal = goalOf(state);
  const isRight = (shown: State) => {
    const isReached = seatsOf(shown).some((seat) =>
      GROUPS.some((group) => cardsOf(shown, seat, group).length >= goal),
    );
    return goalOf(shown) === goal && isReached === (shown.result?.reason === "full_set");
  };
  return [state, ...shownStates.values()].every(isRight) ? "checked" : "false";
}

function mismatchesOf(observations: Observations, record: RecordedChance): ReadonlySet<Draw> {
  const { state, events, isComplete, shownStates } = observations;
  try {
    const chance = new Chance(state.seed ?? "", record.entropies);
    const dealer = new Dealer(chance, record.catalogue_size, state.options.stir === true);
    for (const [index, event] of events.entries()) {
      dealer.follow(event);
      const shown = shownStates.get(index + 1);
      if (shown?.order) dealer.compare(shown);
    }
    if (isComplete) dealer.compare(state);
    return dealer.mismatches;
  } catch {
    // The server's seed or record is malformed, so every draw counts as a mismatch.
    return new Set(DRAWS);
  }
}

/** Without the record, which holds the other players' entropies, only the seed can be verified. */
export function audit(observations: Observations, record: RecordedChance | undefined): Findings {
  const mismatches = record && mismatchesOf(observations, record);
  const findings: Findings = { seed: verifySeed(observations) };
  const entropy = record ? verifyEntropy(observations, record) : observations.seat && "unseen";
  if (entropy) findings.entropy = entropy;
  for (const draw of DRAWS) {
    if (draw === "stirs" && !observations.state.options.stir && !mismatches?.has(draw)) continue;
    const isSeen = record && observations.isComplete;
    findings[draw] = mismatches?.has(draw) ? "false" : isSeen ? "checked" : "unseen";
  }
  return { ...findings, goal: verifyGoal(observations) };
}

export function overall(findings: Findings): Verdict {
  const verdicts = Object.values(findings);
  return verdicts.includes("false") ? "false" : verdicts.includes("unseen") ? "unseen" : "checked";
}

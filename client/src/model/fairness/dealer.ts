/** Repeats a game's deal and draws from its seed, and records where the server's differ. */

import { CHOICES, DIE_FACES, QUIET_TURNS } from "../../protocol/constants.generated.ts";
import type { Colour, GameEvent, Secret, State } from "../../protocol/generated.ts";
import { type Rings, turned } from "../board.ts";
import { kindOf } from "../state.ts";
import type { Chance } from "./chance.ts";

export type Draw = "deal" | "cards" | "dice" | "draws" | "stirs";

const RESETS: readonly GameEvent["e"][] = ["took", "extra_turn", "drew", "stirred"];

export class Dealer {
  readonly mismatches = new Set<Draw>();
  private readonly dealt: ReturnType<Chance["deal"]>;
  private readonly deck: string[];
  private card: string | undefined;
  private rings: Rings;
  private stake: number | undefined;
  /**
   * The fewest and the most quiet turns that there can have been, the open turn included. They
   * differ only after a resignation, because the log does not say in whose turn that came.
   */
  private quiet = { fewest: 0, most: 0 };
  private readonly holders = new Map<string, Colour | undefined>();
  private readonly standIns = new Map<Colour, Partial<Secret>>();

  constructor(
    private readonly chance: Chance,
    catalogueSize: number,
    private readonly hasStir: boolean,
  ) {
    this.dealt = chance.deal(catalogueSize);
    [this.card, ...this.deck] = this.dealt.deck;
    this.rings = this.dealt.rings;
  }

  follow(event: GameEvent): void {
    this.countQuiet(event);
    switch (event.e) {
      case "started":
        this.expect("deal", event.first, this.dealt.order[0]);
        break;
      case "moved":
        this.rings = turned(this.rings, event.rotate);
        break;
      case "stirred":
        this.expect("stirs", event.rings, this.chance.rings("stir"));
        this.rings = event.rings;
        break;
      case "took":
        this.expect("cards", event.card, this.card);
        this.holders.set(event.card, event.seat);
        this.card = undefined;
        break;
      case "turned_up":
        this.expect("cards", this.card, undefined);
        this.card = this.deck.shift();
        this.expect("cards", event.card, this.card);
        break;
      case "duel":
        this.stake = event.die ? this.chance.below("die", DIE_FACES) + 1 : 1;
        this.expect("dice", event.stake, this.stake);
        break;
      case "missed":
        if (event.phase === "commit") this.standIn(event.seat);
        break;
      case "throw":
        for (const [seat, { choice, salt }] of this.standIns) {
          const shown = event.reveals[seat];
          this.expect("draws", [shown?.choice, shown?.salt], [choice, salt]);
        }
        this.standIns.clear();
        break;
      case "duel_ended":
        for (const card of event.cards) this.holders.set(card, event.winner);
        this.standIns.clear();
        break;
      case "extra_turn":
        this.holders.delete(event.creature);
        break;
      case "drew": {
        const hand = this.handOf(event.against);
        this.expect("draws", event.card, hand[this.chance.below("draw", hand.length)]);
        this.holders.delete(event.creature);
        this.holders.set(event.card, event.seat);
        break;
      }
      case "resigned": {
        const hand = this.handOf(event.seat);
        const returned = hand.filter((card) => kindOf(card) !== "creature");
        this.deck.push(...this.chance.shuffle("return", returned));
        for (const card of hand) this.holders.delete(card);
        break;
      }
    }
  }

  /** Checks a state as well as the events, because the board is drawn from the state. */
  compare({ maze, order, rings, card, deck, players, duel, options }: State): void {
    this.expect("stirs", options.stir === true, this.hasStir);
    this.expect("deal", [maze, order, rings], [this.dealt.maze, this.dealt.order, this.rings]);
    this.expect("cards", [card, deck], [this.card, this.deck.length]);
    for (const [seat, { cards }] of Object.entries(players)) {
      this.expect("cards", cards, this.handOf(seat));
    }
    if (duel) this.expect("dice", duel.stake, this.stake);
  }

  /** A server that could choose when to stir could favour a player, even with honest draws. */
  private countQuiet(event: GameEvent): void {
    const { fewest, most } = this.quiet;
    const { e } = event;
    if (e === "moved" || (e === "missed" && event.phase === "move")) {
      if (this.hasStir && fewest >= QUIET_TURNS) this.mismatches.add("stirs");
      this.quiet = { fewest: fewest + 1, most: most + 1 };
    } else if (e === "resigned") {
      const hadCards = this.handOf(event.seat).length > 0;
      this.quiet = hadCards ? { fewest: -1, most: 0 } : { fewest, most: most + 1 };
    } else if (e === "duel_ended" ? event.cards.length > 0 : RESETS.includes(e)) {
      if (e === "stirred" && !(this.hasStir && most >= QUIET_TURNS)) this.mismatches.add("stirs");
      this.quiet = { fewest: 0, most: 0 };
    }
  }

  private standIn(seat: Colour): void {
    const choice = CHOICES[this.chance.below("stand-in", CHOICES.length)];
    this.standIns.set(seat, { choice, salt: this.chance.block("stand-in") });
  }

  private handOf(seat: string): string[] {
    return [...this.holders].flatMap(([card, holder]) => (holder === seat ? [card] : [])).sort();
  }

  private expect(draw: Draw, shown: unknown, derived: unknown): void {
    if (JSON.stringify(shown) !== JSON.stringify(derived)) this.mismatches.add(draw);
  }
}

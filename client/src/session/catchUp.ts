/** Notes what the player of a game over days has not looked at, and has it played to them later. */

import { signal } from "@preact/signals";
import type { LogEntry } from "../model/logEntry.ts";
import { isLooking } from "../platform/looking.ts";
import { preferences } from "../platform/preferences.ts";
import type { Colour, KeptPhrase, Recap, State } from "../protocol/generated.ts";
import type { RecapPlayer, View } from "./recap.ts";

export class CatchUp {
  /** The phrases of a game over days, which stay in its log. */
  readonly keptPhrases = signal<readonly KeptPhrase[]>([]);
  /** What the table showed before the first change that the player did not look at. */
  private lastSeen: View | undefined;

  constructor(private readonly player: RecapPlayer) {}

  /** `before` is what the table showed until this change. It is undefined for the first state. */
  noteChange(before: View | undefined, isLive: boolean): void {
    if (!before) this.player.expect(undefined);
    else if (!isLive || !isLooking.peek()) this.lastSeen ??= before;
    this.expectRecap();
  }

  /** The server sends a recap after each hello, and whenever the player looks at the page again. */
  expectRecap(): void {
    if (!this.lastSeen || !isLooking.peek()) return;
    this.player.expect(this.lastSeen);
    this.lastSeen = undefined;
  }

  play(recap: Recap, state: State, log: readonly LogEntry[], ownSeat: Colour | undefined): void {
    this.keptPhrases.value = recap.phrases;
    const unheard = recap.phrases.filter(
      ({ at, seat }) => at > recap.since && seat !== ownSeat && preferences.value.talk,
    );
    this.player.play(recap, unheard, state, log);
  }
}

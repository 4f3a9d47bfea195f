/** Answers questions about a room's state. */

import { FULL_SET, SEATING_ORDER, SHORTEST_DAYS_SECONDS } from "../protocol/constants.generated.ts";
import type { Colour, Duel, Group, Options, Player, State } from "../protocol/generated.ts";

export type CardKind = Group | "creature";

/** Returns how many cards of one group win. */
export function goalOf({ options }: { options: Options }): number {
  return options.goal ?? FULL_SET;
}

export const DAY_SECONDS = 86_400;
export const HOUR_SECONDS = 3600;

/** Only a live clock needs its players at the table. Over days, being away is normal. */
export function paceOf({ options }: { options: Options }): "untimed" | "live" | "days" {
  if (options.turn_seconds === 0) return "untimed";
  return options.turn_seconds >= SHORTEST_DAYS_SECONDS ? "days" : "live";
}

export function kindOf(card: string): CardKind {
  return card.split("-")[0] as CardKind;
}

export function cardsOf(state: State, seat: Colour, kind: CardKind): string[] {
  return state.players[seat]?.cards.filter((card) => kindOf(card) === kind) ?? [];
}

/** Returns the table's seats in the order of play, or in seating order before the game starts. */
export function seatsOf(state: State): readonly Colour[] {
  return (
    state.order ?? SEATING_ORDER.filter((seat, n) => n < state.options.seats || state.players[seat])
  );
}

export function playersOf(state: State): [Colour, Player][] {
  return seatsOf(state).flatMap((seat) => {
    const player = state.players[seat];
    return player ? [[seat, player]] : [];
  });
}

export function seatOf(state: State | undefined, id: string | undefined): Colour | undefined {
  return state && id ? playersOf(state).find(([, player]) => player.id === id)?.[0] : undefined;
}

export function isOvertime({ options, round }: State): boolean {
  return options.overtime > 0 && (round ?? 0) > options.overtime;
}

/** Returns the count of quiet turns, or undefined at a table without the stir. */
export function quietOf({ options, quiet = 0 }: State): number | undefined {
  return options.stir ? quiet : undefined;
}

/** Returns the seats whose action the game is waiting for. */
export function awaited({ duel, phase, turn }: State): Colour[] {
  if (!duel) return turn ? [turn] : [];
  const isDone = (seat: Colour) =>
    phase === "commit" ? seat in duel.commits : duel.revealed?.includes(seat);
  return [duel.attacker, duel.defender].filter((seat) => !isDone(seat));
}

/** Returns the next player after `seat` who is still in the game. */
export function nextSeat(state: State, seat: Colour): Colour | undefined {
  const seats = seatsOf(state);
  const index = seats.indexOf(seat);
  return [...seats.slice(index + 1), ...seats.slice(0, index)].find((s) => state.players[s]?.at);
}

/** Returns the cards that a duellist would lose: the stake, or fewer if they hold fewer. */
export function cardsAtRisk(state: State, { group, stake }: Duel, seat: Colour): string[] {
  return cardsOf(state, seat, group).slice(0, stake);
}

export function isTakenOverByBot(player: Player | undefined): boolean {
  return player?.id !== undefined && player.bot !== undefined;
}

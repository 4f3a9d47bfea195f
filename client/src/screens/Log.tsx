/** What has happened, newest first. */
import { nameOf } from "../game/state.ts";
import type { LogEntry } from "../game/table.ts";
import type { Colour, State } from "../net/protocol.ts";
import { text } from "../text/index.ts";
import type { TableProps } from "./tableProps.ts";

export function Log({ table, state }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log" role="log" aria-label={text.table.log} tabIndex={0}>
      {table.log.value.toReversed().map((entry) => {
        const line = describe(entry, state);
        return line && <p key={entry.index}>{line}</p>;
      })}
    </div>
  );
}

function describe({ event, verdict }: LogEntry, state: State): string | undefined {
  const name = (seat: Colour | undefined) => nameOf(state, seat);
  const { log } = text;
  switch (event.e) {
    case "started":
      return log.started(name(event.first));
    case "moved": {
      const turns = event.rotate.flatMap((by, ring) => (by ? [log.turned(ring, by)] : []));
      return log.moved(name(event.seat), turns, event.to === event.start ? undefined : event.to);
    }
    case "took":
      return log.took(name(event.seat), event.card);
    case "turned_up":
      return log.turnedUp(event.card);
    case "duel":
      return log.duel(
        name(event.attacker),
        name(event.defender),
        event.stake,
        event.group,
        !!event.die,
      );
    case "throw": {
      const shown = Object.entries(event.reveals).map(([seat, { choice }]) =>
        log.shown(name(seat as Colour), choice),
      );
      const marks = {
        checked: ` ✓ ${text.duel.checked}`,
        false: ` ✗ ${text.duel.false}`,
        unseen: "",
      };
      return `${shown.join(", ")}.${marks[verdict ?? "unseen"]}`;
    }
    case "duel_ended": {
      if (!event.winner) return log.duelDrawn;
      const won = log.duelWon(name(event.winner), event.cards);
      return event.by === "conceded" ? `${log.conceded(name(event.loser))} ${won}` : won;
    }
    case "extra_turn":
      return log.extraTurn(name(event.seat), event.creature);
    case "drew":
      return log.drew(name(event.seat), event.creature, event.card, name(event.against));
    case "missed":
      return log.missed(name(event.seat));
    case "resigned":
      return log.resigned(name(event.seat));
    case "overtime":
      return text.table.overtime;
    case "over":
      return log.over;
    case "joined":
    case "left":
      return undefined;
  }
}

/** Reduces a game's events to the short lines that people read, which name no spaces. */

import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import type { LogEntry } from "../../model/logEntry.ts";
import { isRotation } from "../../model/rotation.ts";
import type { Colour, State } from "../../protocol/generated.ts";
import { describeEvent } from "../texts/narration.ts";

export interface LogLine {
  entry: LogEntry;
  seat?: Colour;
  text: string;
  /** The cards are shown as pictures after the text, and complete its sentence. */
  cards?: readonly string[];
}

function lineOf(entry: LogEntry, state: State): Omit<LogLine, "entry"> | undefined {
  const { event } = entry;
  const seat = "seat" in event ? event.seat : undefined;
  const name = nameOf(state, seat);
  switch (event.e) {
    case "moved": {
      const how =
        event.to !== event.start ? "moved" : isRotation(event.rotate) ? "turned" : "passed";
      return { seat, text: t(`brief-${how}`, { name }) };
    }
    case "took":
      return { seat, text: t("brief-took", { name }), cards: [event.card] };
    case "duel":
      return {
        seat: event.attacker,
        text: t("brief-duel", {
          name: nameOf(state, event.attacker),
          other: nameOf(state, event.defender),
        }),
      };
    case "duel_ended": {
      if (!event.winner) return { text: t("log-duelDrawn") };
      const names = { name: nameOf(state, event.winner), other: nameOf(state, event.loser) };
      return { seat: event.winner, text: t("brief-beat", names), cards: event.cards };
    }
    case "extra_turn":
      return { seat, text: t("brief-extraTurn", { name }), cards: [event.creature] };
    case "drew": {
      const other = nameOf(state, event.against);
      return { seat, text: t("brief-drew", { name, other }), cards: [event.card] };
    }
    case "throw":
      return entry.verdict === "false" ? { text: describeEvent(entry, state) ?? "" } : undefined;
    case "turned_up":
    case "over":
      return undefined;
    default: {
      const text = describeEvent(entry, state);
      return text ? { seat, text } : undefined;
    }
  }
}

/** Returns the lines, newest first. A move or a challenge has one only until something follows. */
export function logLines(log: readonly LogEntry[], state: State): LogLine[] {
  const lines: LogLine[] = [];
  for (const entry of log.toReversed()) {
    if (lines.length > 0 && (entry.event.e === "moved" || entry.event.e === "duel")) continue;
    const line = lineOf(entry, state);
    if (line) lines.push({ ...line, entry });
  }
  return lines;
}

/** The moment in which both choices of a throw are shown, over the board. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { winnerOf } from "../game/referee.ts";
import { nameOf, seatsOf } from "../game/state.ts";
import { text } from "../text/index.ts";
import { Icon, Piece } from "./Emblems.tsx";
import type { TableProps } from "./tableProps.ts";

const SHOWN_MS = 1900;

export function Showdown({ table, state }: TableProps) {
  const entry = table.lastThrow.value;
  const passed = useSignal(entry);
  useEffect(() => {
    const timer = setTimeout(() => {
      passed.value = entry;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [entry, passed]);
  if (!entry || entry === passed.value) return null;

  const { event, verdict } = entry;
  const winner = winnerOf(event);
  return (
    <div key={entry.index} class="showdown panel" aria-hidden="true">
      <div class="duellists">
        {seatsOf(state).map((seat) => {
          const choice = event.reveals[seat]?.choice;
          return (
            choice && (
              <div key={seat} class={`duellist ${seat === winner ? "winner" : ""}`}>
                <Icon name={choice} />
                <span>
                  <Piece seat={seat} /> {text.choices[choice]}
                </span>
              </div>
            )
          );
        })}
      </div>
      <h2>{winner ? text.duel.wins(nameOf(state, winner)) : text.duel.tie}</h2>
      {verdict === "checked" && <span class="good">✓ {text.duel.checked}</span>}
      {verdict === "false" && <span class="problem">✗ {text.duel.false}</span>}
    </div>
  );
}

/** How the game ended. */
import { nameOf, playersOf } from "../game/state.ts";
import type { Result } from "../net/protocol.ts";
import { text } from "../text/index.ts";
import { Icon, Piece } from "./Emblems.tsx";
import { useNewTable } from "./newTable.ts";
import { Problem } from "./Problem.tsx";
import type { TableProps } from "./tableProps.ts";

export function ResultPanel({ table, state, result }: TableProps & { result: Result }) {
  const { make, isMaking, problem } = useNewTable();
  const seat = table.seat.value;
  const { winners, places } = result;
  const players = playersOf(state);
  const placed = players
    .flatMap(([colour, { name }]) => (places[colour] ? [{ colour, name, at: places[colour] }] : []))
    .sort((a, b) => a.at - b.at);
  const bots = players.flatMap(([, { bot }]) => (bot ? [bot] : []));
  const headline =
    winners.length === 0
      ? text.result.nobody
      : winners.length === 1 && winners[0] === seat
        ? text.result.won
        : text.result.winners(winners.map((winner) => nameOf(state, winner)));
  return (
    <>
      <div class="outcome">
        {winners.length > 0 && <Icon name="trophy" />}
        <div>
          <h2 aria-live="polite">{headline}</h2>
          <p class="muted">{text.result.reasons[result.reason]}</p>
        </div>
      </div>
      <ol class="seats">
        {placed.map(({ colour, name, at }) => (
          <li key={colour}>
            <strong class="place">{text.result.place(at)}</strong>
            <Piece seat={colour} /> <bdi class="name">{name}</bdi>
          </li>
        ))}
      </ol>
      {seat && (
        <button
          type="button"
          class="primary"
          disabled={isMaking.value}
          onClick={() => make({ ...state.options, bots })}
        >
          {text.result.again}
        </button>
      )}
      <a class="button" href="./">
        {text.link.home}
      </a>
      <Problem code={problem.value} />
    </>
  );
}

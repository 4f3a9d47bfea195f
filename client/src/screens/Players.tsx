/** Everyone at the table, with their hands and clocks. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CARD_COLOURS } from "../board/look.ts";
import { awaited, type CardKind, cardsOf, FULL_SET, GROUPS, playersOf } from "../game/state.ts";
import type { Colour } from "../net/protocol.ts";
import { serverNow } from "../net/serverClock.ts";
import { text } from "../text/index.ts";
import { Card, Icon, Piece } from "./Emblems.tsx";
import type { TableProps } from "./tableProps.ts";

const URGENT_SECONDS = 10;

export function Players({ table, state }: TableProps) {
  const called = awaited(state);
  return (
    <ul class="players" aria-label={text.table.players}>
      {playersOf(state).map(([seat, player]) => (
        <li
          key={seat}
          class={`panel ${called.includes(seat) ? "called" : ""} ${player.resigned ? "out" : ""}`}
        >
          <div class="who">
            <PlayerName table={table} state={state} seat={seat} />
            {called.includes(seat) && state.deadline && <Countdown deadline={state.deadline} />}
          </div>
          <div class="hand">
            {[...GROUPS, "creature" as const].map((kind) => (
              <Holding key={kind} kind={kind} cards={cardsOf(state, seat, kind)} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function PlayerName({ table, state, seat }: TableProps & { seat: Colour }) {
  const player = state.players[seat];
  if (!player) return null;
  const isOwn = seat === table.seat.value;
  const isAway = table.link.presence.value?.here.includes(seat) === false;
  const tags = [
    isOwn && text.table.you,
    player.bot && text.bots[player.bot],
    player.resigned
      ? text.table.resigned
      : isAway && !isOwn && !player.bot && !state.result && text.table.away,
    player.missed && !player.resigned && text.table.missed(player.missed),
  ];
  return (
    <>
      <Piece seat={seat} />
      <bdi class="name">{player.name}</bdi>
      <span class="tags">{tags.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/** One kind of card: as the cards themselves where there is room, else as a count. */
function Holding({ kind, cards }: { kind: CardKind; cards: string[] }) {
  if (kind === "creature" && cards.length === 0) return null;
  const gaps = kind === "creature" ? 0 : FULL_SET - cards.length;
  const tally = kind === "creature" ? `${cards.length}` : `${cards.length}/${FULL_SET}`;
  return (
    <span class={`holding ${kind}`} role="img" aria-label={`${text.kinds[kind]} ${tally}`}>
      <span class="cards">
        {cards.map((card) => (
          <Card key={card} card={card} />
        ))}
        {[...Array(gaps).keys()].map((gap) => (
          <span key={gap} class="card gap" style={{ borderColor: CARD_COLOURS[kind] }} />
        ))}
      </span>
      <span class="tally" style={{ background: CARD_COLOURS[kind] }}>
        <Icon name={`${kind}-1`} />
        {tally}
      </span>
    </span>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const seconds = useSignal<number | undefined>(undefined);
  useEffect(() => {
    const update = () => {
      const now = serverNow();
      if (now !== undefined) seconds.value = Math.max(0, Math.ceil((deadline - now) / 1000));
    };
    update();
    const timer = setInterval(update, 200);
    return () => clearInterval(timer);
  }, [deadline, seconds]);
  const left = seconds.value;
  if (left === undefined) return null;
  return (
    <span class={`clock ${left <= URGENT_SECONDS ? "urgent" : ""}`} role="timer">
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

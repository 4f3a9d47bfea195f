/** Shows a tournament to a whole room: how to enter, then the live boards, then the podium. */

import { useEffect, useState } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.tsx";
import { displayName } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import { playersOf, quietOf } from "../../model/state.ts";
import type { TournamentConnection } from "../../net/tournamentConnection.ts";
import { invitationUrl } from "../../platform/urls.ts";
import { useWakeLock } from "../../platform/wakeLock.ts";
import type { TournamentBoard } from "../../protocol/generated.ts";
import { LocalOnly, QrCode } from "../../ui/controls/Share.tsx";
import { Icon } from "../../ui/pictures/Icons.tsx";
import { Podium } from "./Podium.tsx";
import { Progress } from "./Progress.tsx";
import { StandingRow } from "./Standings.tsx";
import { TableCard } from "./Tables.tsx";
import { rankedEntrants, type TournamentProps, tablesOf, takesEntries } from "./tournament.ts";
import "./Projector.css";

const PAGE_MS = 10_000;
const BOARDS_A_PAGE = 4;
const STANDINGS_A_PAGE = 16;
const MOST_LARGE_NAMES = 20;
const MOST_NAMES = 42;

type Props = TournamentProps & { connection: TournamentConnection };

/** Returns the page of `items` whose turn it is, and its number if there are several. */
function usePage<T>(items: T[], length: number): [T[], string] {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const count = Math.ceil(items.length / length);
  const page = turn % count;
  return [items.slice(page * length, (page + 1) * length), count > 1 ? `${page + 1}/${count}` : ""];
}

export function Projector({ tournament, connection }: Props) {
  useWakeLock(true);
  const { code, phase, round } = tournament;
  const home = invitationUrl("");
  const address = (home.host + home.pathname).replace(/\/$/, "");
  const spacedCode = `${code.slice(0, 4)} ${code.slice(4)}`;
  const entrants = rankedEntrants(tournament);
  return (
    <main class="projector">
      <header>
        <h1 class="name">{tournament.name}</h1>
        {phase !== "waiting" && <Progress tournament={tournament} />}
      </header>
      {phase === "waiting" ? (
        <>
          <div class="how-to-enter line">
            <QrCode link={invitationUrl(`t/${code}`).href} />
            <div>
              <p>{t("tournament-goTo", { address })}</p>
              <strong>{spacedCode}</strong>
              <LocalOnly link={home} />
            </div>
          </div>
          <h2>{t("tournament-here", { count: entrants.length })}</h2>
          <ul class={`arrivals ${entrants.length > MOST_LARGE_NAMES ? "many" : ""}`}>
            {entrants.slice(0, MOST_NAMES).map(({ id, name }) => (
              <li key={id} class="name">
                {displayName(name)}
              </li>
            ))}
          </ul>
        </>
      ) : (
        // Each round and each result begins on the first page.
        <div key={round + phase} class="evening">
          {phase === "over" ? (
            <Podium tournament={tournament} />
          ) : (
            <Boards tournament={tournament} connection={connection} />
          )}
          <PagedStandings tournament={tournament} />
          {takesEntries(tournament) && (
            <p class="latecomers">
              {t("tournament-goTo", { address })} <strong>{spacedCode}</strong>
            </p>
          )}
        </div>
      )}
    </main>
  );
}

function Boards({ tournament, connection }: Props) {
  const all = tablesOf(tournament, tournament.round);
  // Tables that have ended give way when there are too many for one page.
  const isCrowded = all.length > BOARDS_A_PAGE && tournament.phase === "playing";
  const wanted = all.filter(({ points }) => !isCrowded || !points);
  const [tables, page] = usePage(wanted, BOARDS_A_PAGE);
  const codes = tables.map(({ code }) => code);
  useEffect(() => connection.watch(codes), [String(codes)]);
  return (
    <>
      <div class="boards" data-count={Math.min(wanted.length, BOARDS_A_PAGE)}>
        {tables.map((table) => {
          const board = connection.boards.value[table.code];
          return (
            <section key={table.code} class={table.points ? "panel ended" : "panel"}>
              <div>
                <SmallBoard board={board} />
                <TableCard tournament={tournament} table={table} state={board?.state} />
              </div>
            </section>
          );
        })}
      </div>
      {page && (
        <p class="page-number">
          {t("tournament-tables")} {page}
        </p>
      )}
    </>
  );
}

function SmallBoard({ board }: { board: TournamentBoard | undefined }) {
  if (!board?.state.rings) return <Icon name="missed" />;
  const { maze = 0, rings, turn, card } = board.state;
  const pieces = Object.fromEntries(
    playersOf(board.state).flatMap(([seat, { at }]) => (at ? [[seat, at]] : [])),
  );
  const quiet = quietOf(board.state);
  return <Thumbnail game={{ v: board.v, maze, rings, pieces, turn, card, quiet }} />;
}

function PagedStandings({ tournament }: TournamentProps) {
  const [entrants, page] = usePage(rankedEntrants(tournament), STANDINGS_A_PAGE);
  return (
    <section class="panel">
      <h2>
        {t("tournament-standings")} <small class="muted">{page}</small>
      </h2>
      <ol class="standings lines">
        {entrants.map((who) => (
          <StandingRow key={who.id} tournament={tournament} who={who} />
        ))}
      </ol>
    </section>
  );
}

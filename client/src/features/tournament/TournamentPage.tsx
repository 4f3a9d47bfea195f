/** Shows a tournament to its entrants, its organiser and anyone who has its code. */

import { useEffect } from "preact/hooks";
import { describeNotice } from "../../i18n/notices.ts";
import { describeOptions } from "../../i18n/options.ts";
import { t } from "../../i18n/translate.ts";
import { guest } from "../../net/identity.ts";
import { useWakeLock } from "../../platform/wakeLock.ts";
import { rememberTournament } from "../../session/pastTournaments.ts";
import { Invitation } from "../../ui/controls/Share.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Entry } from "./Entry.tsx";
import { Organiser } from "./Organiser.tsx";
import { Podium } from "./Podium.tsx";
import { Progress } from "./Progress.tsx";
import { Standings } from "./Standings.tsx";
import { Tables } from "./Tables.tsx";
import { type TournamentProps, takesEntries } from "./tournament.ts";
import { useOwnNotices } from "./useOwnNotices.ts";

export function TournamentPage({ tournament }: TournamentProps) {
  const { code, phase, round, round_minutes: minutes } = tournament;
  const ownId = guest.value?.id;
  const own = tournament.standings[ownId ?? ""];
  const isOrganiser = tournament.organiser === ownId;
  const isOver = phase === "over";
  // A phone that falls asleep while its owner waits would miss the call to the table.
  useWakeLock(!isOver && own !== undefined && !own.out);
  const isInvolved = isOrganiser || own !== undefined;
  useEffect(() => {
    if (isInvolved) rememberTournament(code, tournament.name);
  }, [isInvolved]);
  // The podium shows that the tournament is over, and the entry's status that one was removed.
  const { tournament_cut_short, tournament_renamed, tournament_removed } = useOwnNotices(code);
  const news = [tournament_cut_short, tournament_renamed].flatMap((notice) =>
    notice ? describeNotice({ ...notice, place: undefined }) : [],
  );
  const shared = { tournament, ownId, mayManage: isOrganiser && !isOver };
  const invitation = takesEntries(tournament) && (isOrganiser || round === 0) && (
    <Invitation path="t" code={code} label={t("tournament-code")} />
  );
  const invitesFirst = isOrganiser && round === 0;
  return (
    <Page title={<bdi>{tournament.name}</bdi>} isWide>
      <div class="stack">
        <section class="panel stack">
          <Progress tournament={tournament} />
          {news.length > 0 && <p role="status">{news.join(" ")}</p>}
          {isOver ? (
            <Podium tournament={tournament} />
          ) : (
            <p class="tags">
              {minutes && `${t("tournament-minutes", { minutes })} · `}
              {describeOptions(tournament.options, true)}
            </p>
          )}
          {isOrganiser && <Organiser tournament={tournament} />}
          {!isOrganiser && (
            <Entry tournament={tournament} own={own} wasRemoved={Boolean(tournament_removed)} />
          )}
        </section>
        {invitesFirst && invitation}
        {isOrganiser && (own || takesEntries(tournament)) && (
          <section class="panel stack">
            <Entry tournament={tournament} own={own} isOptional />
          </section>
        )}
      </div>
      <Standings {...shared} />
      <div class="stack">
        {round > 0 && <Tables key={round} {...shared} />}
        {!invitesFirst && invitation}
      </div>
    </Page>
  );
}

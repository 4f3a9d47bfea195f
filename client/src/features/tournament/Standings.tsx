/** Lists a tournament's entrants, and lets the organiser rename and remove them. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { botLabel, displayName, folded } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import type { Standing } from "../../protocol/generated.ts";
import { Confirm, Modal } from "../../ui/controls/Dialog.tsx";
import { NameInput } from "../../ui/people/NameInput.tsx";
import { useRequest } from "../../ui/requests/useRequest.ts";
import {
  ask,
  formatPoints,
  hasScores,
  rankedEntrants,
  type TournamentProps,
} from "./tournament.ts";
import { useShortList } from "./useShortList.tsx";
import "./Standings.css";

const SHOWN_AT_FIRST = 16;

export interface ListProps extends TournamentProps {
  ownId: string | undefined;
  mayManage: boolean;
}

export function Standings({ tournament, ownId, mayManage }: ListProps) {
  const { code, round } = tournament;
  const sought = useSignal("");
  const editedId = useSignal("");
  const edit = (id: string) => () => {
    editedId.value = id;
  };
  const edited = mayManage && tournament.standings[editedId.value];
  const all = rankedEntrants(tournament);
  const isLong = all.length > SHOWN_AT_FIRST;
  const found = all.filter(({ name }) => !isLong || folded(name).includes(sought.value));
  const [shown, more] = useShortList(found, SHOWN_AT_FIRST, ({ id }) => id === ownId);
  return (
    <section class="panel stack">
      <h2>{round ? t("tournament-standings") : t("tournament-here", { count: all.length })}</h2>
      {isLong && (
        <input
          type="search"
          aria-label={t("tournament-find")}
          placeholder={t("tournament-find")}
          onInput={({ currentTarget }) => {
            sought.value = folded(currentTarget.value);
          }}
        />
      )}
      <ol class="standings lines">
        {shown.map((who) => (
          <StandingRow key={who.id} tournament={tournament} who={who} isOwn={who.id === ownId}>
            {mayManage && (
              <button
                type="button"
                class="quiet"
                aria-label={t("tournament-edit", { name: displayName(who.name) })}
                onClick={edit(who.id)}
              >
                …
              </button>
            )}
          </StandingRow>
        ))}
      </ol>
      {more}
      {hasScores(tournament) && <p class="tags">{t("tournament-scoring")}</p>}
      {round > 0 && (
        <a href={`api/tournaments/${code}/standings.csv`} download={`${code}.csv`}>
          {t("tournament-csv")}
        </a>
      )}
      {edited && (
        <Modal title={displayName(edited.name)} onClose={edit("")}>
          {(close) => <EntrantForm tournament={tournament} who={edited} close={close} />}
        </Modal>
      )}
    </section>
  );
}

interface RowProps extends TournamentProps {
  who: Standing;
  isOwn?: boolean;
  children?: ComponentChildren;
}

export function StandingRow({ tournament, who, isOwn, children }: RowProps) {
  const isRanked = hasScores(tournament);
  const showsTieBreak =
    who.points > 0 &&
    Object.values(tournament.standings).some(
      (other) => other.points === who.points && other.opponents_points !== who.opponents_points,
    );
  const hasBye = tournament.phase !== "over" && who.byes?.includes(tournament.round);
  const absence = who.out ?? (hasBye && "bye");
  const tag = absence ? t(`tournamentOut-${absence}`) : isOwn ? t("table-you") : botLabel(who);
  return (
    <li class={isOwn ? "own" : ""}>
      {isRanked && <span class="place">{who.place}</span>}
      <bdi class="name">{displayName(who.name)}</bdi>
      <span class="tags">{tag}</span>
      {showsTieBreak && <small class="muted">({formatPoints(who.opponents_points)})</small>}
      {isRanked && <strong class="points">{formatPoints(who.points)}</strong>}
      {children}
    </li>
  );
}

function EntrantForm({
  tournament,
  who,
  close,
}: TournamentProps & { who: Standing; close(): void }) {
  const { run, problem } = useRequest();
  const name = useSignal(who.name);
  const change = (method: string, body?: object) =>
    run(() => ask(tournament, `/entrants/${who.id}`, body, method).then(close));
  return (
    <>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          change("PATCH", { name: name.value });
        }}
      >
        <NameInput
          label={t("tournament-entrantName")}
          value={name.value}
          problem={problem.value}
          onChange={(typed) => {
            name.value = typed;
          }}
        />
        <button type="submit" class="primary">
          {t("tournament-rename")}
        </button>
      </form>
      {who.out !== "removed" && (
        <Confirm
          action={t("tournament-remove")}
          why={t("tournament-removeWhy")}
          openerClass=""
          onConfirm={() => change("DELETE")}
        />
      )}
    </>
  );
}

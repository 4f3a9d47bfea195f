/** Shows the progress of a quick-match search, and offers a game against a bot meanwhile. */

import { t } from "../../i18n/translate.ts";
import type { Search } from "../../net/lobbyConnection.ts";
import { lobby } from "../../net/lobbyConnection.ts";
import { formatClock, useSecondsUntil } from "../controls/countdown.tsx";
import { ErrorMessage } from "../requests/ErrorMessage.tsx";
import { useNewTable } from "./useNewTable.ts";

export function Searching({ search }: { search: Search }) {
  const { playBot, problem } = useNewTable();
  const waited = -(useSecondsUntil(search.since) ?? 0);
  const penalty = useSecondsUntil(search.not_before) ?? 0;
  const missing = search.seats - Math.max(1, lobby.page.value?.seeking[search.seats] ?? 0);
  return (
    <>
      <p class="row">
        <span role="status">
          {penalty > 0
            ? t("search-penalty")
            : missing > 0
              ? t("search-missing", { count: missing })
              : t("search-widening")}
        </span>
        <span class="clock" role="timer">
          {formatClock(penalty > 0 ? penalty : waited)}
        </span>
      </p>
      <div class="pair">
        <button type="button" class="primary" onClick={playBot}>
          {t("search-botMeanwhile")}
        </button>
        <button type="button" onClick={() => lobby.stopSearch()}>
          {t("search-stop")}
        </button>
      </div>
      <ErrorMessage code={problem.value} />
    </>
  );
}

/** Shows the leaderboard. */

import { t } from "../../i18n/translate.ts";
import { api } from "../../net/api.ts";
import { Page } from "../../ui/page/Page.tsx";
import { Leaders } from "../../ui/people/Leaders.tsx";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";
import { useFetch } from "../../ui/requests/useFetch.ts";

export function LeaderboardPage() {
  const { answer, problem, retry } = useFetch(api.leaderboard, []);
  return (
    <Page title={t("leaderboard-title")}>
      <section class="panel stack">
        <ErrorMessage code={problem} onRetry={retry} />
        {answer?.leaders.length === 0 && <p>{t("leaderboard-empty")}</p>}
        <Leaders leaders={answer?.leaders ?? []} />
        <p class="muted">{t("leaderboard-how")}</p>
      </section>
    </Page>
  );
}

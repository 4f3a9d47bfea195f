/** Shows the organiser's controls for the tournament as a whole. */

import { t } from "../../i18n/translate.ts";
import { errorCode } from "../../net/api.ts";
import { preferences } from "../../platform/preferences.ts";
import { Switch } from "../../ui/controls/Choices.tsx";
import { Confirm } from "../../ui/controls/Dialog.tsx";
import { BotLevels } from "../../ui/newGame/BotLevels.tsx";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";
import { useRequest } from "../../ui/requests/useRequest.ts";
import { ask, type TournamentProps, takesEntries } from "./tournament.ts";

export function Organiser({ tournament }: TournamentProps) {
  const { run, problem } = useRequest();
  const { code, phase, round, options } = tournament;
  const isOpen = takesEntries(tournament);
  const count = Object.values(tournament.standings).filter(({ out }) => !out).length;
  const next = () =>
    run(() =>
      ask(tournament, "/next", { round: round + 1 }).catch((error) => {
        // An earlier press, perhaps on another device, has seated this round already.
        if (!["not_over", "wrong_phase"].includes(errorCode(error))) throw error;
      }),
    );
  const addBots = (count?: number) => () =>
    run(() => ask(tournament, "/bots", { level: preferences.peek().botLevel, count }));
  return (
    <>
      {isOpen && phase !== "playing" && (
        <button type="button" class="primary" disabled={count < 2} onClick={next}>
          {count < 2 ? t("tournament-tooFew") : t("tournament-next", { round: round + 1 })}
        </button>
      )}
      <a class="button" href={`t/${code}/projector`} target="_blank" rel="noopener">
        {t("tournament-projector")}
      </a>
      {phase !== "over" && (
        <details>
          <summary>{t("tournament-controls")}</summary>
          <div class="stack">
            {isOpen && (
              <Switch
                label={t("tournament-automatic")}
                value={tournament.automatic ?? false}
                onChange={(automatic) => run(() => ask(tournament, "", { automatic }, "PATCH"))}
              />
            )}
            {isOpen && !options.rated && (
              <div class="pair">
                <BotLevels />
                <button type="button" onClick={addBots(1)}>
                  {t("waiting-addBot")}
                </button>
                <button type="button" disabled={count % options.seats === 0} onClick={addBots()}>
                  {t("tournament-fill")}
                </button>
              </div>
            )}
            <Confirm
              action={t("tournament-finish")}
              why={t("tournament-finishWhy")}
              openerClass=""
              onConfirm={() => run(() => ask(tournament, "/finish"))}
            />
          </div>
        </details>
      )}
      <ErrorMessage code={problem.value} texts={{ not_allowed: t("tournament-noMoreBots") }} />
    </>
  );
}

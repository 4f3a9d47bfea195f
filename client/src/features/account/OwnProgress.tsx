/** Shows the guest's progress with puzzles, against the bots and in finding ways. */

import { t } from "../../i18n/translate.ts";
import { currentStreak } from "../../net/progress.ts";
import { setPreferences } from "../../platform/preferences.ts";
import type { BotLevel, BotRecord, Progress, WaysFound } from "../../protocol/generated.ts";
import { useNewTable } from "../../ui/newGame/useNewTable.ts";
import { Icon } from "../../ui/pictures/Icons.tsx";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";
import { useProgress } from "../../ui/requests/useProgress.ts";
import { Chart } from "./Chart.tsx";
import "./OwnProgress.css";

export function OwnProgress() {
  const progress = useProgress();
  if (!progress) return null;
  return (
    <>
      {progress.solved > 0 && <PuzzleFigures progress={progress} />}
      <Bots records={progress.bots} />
      {progress.ways.length > 0 && <Ways games={progress.ways} />}
    </>
  );
}

function PuzzleFigures({ progress }: { progress: Progress }) {
  const streak = currentStreak();
  const figures = [
    ["streak", t("progress-streak"), streak],
    ["trophy", t("progress-bestStreak"), progress.best_streak > streak ? progress.best_streak : 0],
    ["level", t("progress-level"), progress.level],
    ["run", t("progress-bestRun"), progress.best_run],
  ] as const;
  return (
    <section class="panel stack">
      <h2>
        <a href="puzzles">{t("puzzles-title")}</a>
      </h2>
      <dl class="figures">
        {figures
          .filter(([, , value]) => value > 0)
          .map(([icon, name, value]) => (
            <div key={icon}>
              <dt>{name}</dt>
              <dd>
                <Icon name={icon} /> {value}
              </dd>
            </div>
          ))}
      </dl>
      <p class="muted">
        {t("progress-solved", { count: progress.solved, hinted: progress.solved_with_hints })}
      </p>
    </section>
  );
}

function Bots({ records }: { records: readonly BotRecord[] }) {
  const { playBotOf, problem } = useNewTable();
  const played = records.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
  if (played.length === 0) return null;
  const strongestMastered = records.findLastIndex(({ mastered }) => mastered);
  const next = strongestMastered >= 0 ? records[strongestMastered + 1]?.bot : undefined;
  const moveUp = (botLevel: BotLevel) => {
    setPreferences({ botLevel });
    playBotOf(botLevel);
  };
  return (
    <section class="panel stack">
      <h2>{t("progress-bots")}</h2>
      <ul class="bot-records lines">
        {played.map(({ bot, won, drawn, lost, mastered }) => (
          <li key={bot}>
            <span class="about">
              <strong>{t(`form-levels-${bot}`)}</strong>
              <span class="tags">{t("progress-record", { won, drawn, lost })}</span>
            </span>
            {mastered && <strong class="good">✓ {t("progress-mastered")}</strong>}
          </li>
        ))}
      </ul>
      {next && (
        <button type="button" class="primary" onClick={() => moveUp(next)}>
          {t("progress-nudge", { bot: t(`bots-${next}`) })}
        </button>
      )}
      <ErrorMessage code={problem.value} />
    </section>
  );
}

function Ways({ games }: { games: readonly WaysFound[] }) {
  const total = (field: "found" | "possible") => games.reduce((sum, game) => sum + game[field], 0);
  const points = games.map(({ ended, found, possible }) => ({
    ms: ended,
    value: Math.round((100 * found) / possible),
  }));
  const [from, to] = [points[0]?.value ?? 0, points.at(-1)?.value ?? 0];
  return (
    <section class="panel stack tight">
      <h2>{t("progress-ways")}</h2>
      <p class="muted">
        {t("review-ownTally", { found: total("found"), ways: total("possible") })}
      </p>
      {points.length > 1 && (
        <Chart
          points={points}
          range={[0, 100]}
          unit="%"
          label={t("progress-waysChart", { from, to })}
        />
      )}
    </section>
  );
}

/** Shows a day's puzzle as a whole screen. */

import { t } from "../../i18n/translate.ts";
import { resultOf } from "../../net/progress.ts";
import { today } from "../../platform/today.ts";
import type { Puzzle } from "../../protocol/generated.ts";
import { PuzzleScreen, usePuzzleSession } from "../../table/views/PuzzleView.tsx";
import { useProgress } from "../../ui/requests/useProgress.ts";
import {
  countedFor,
  describeResult,
  formatDay,
  resultNote,
  ShareResult,
  Streak,
  useDailyPuzzle,
} from "./dailyResult.tsx";
import { AllPuzzlesLink, MorePuzzlesLink, NoPuzzle } from "./PuzzlePage.tsx";

export function Daily({ day }: { day: string }) {
  useProgress();
  const { puzzle, problem, retry } = useDailyPuzzle(day);
  if (!puzzle) return <NoPuzzle problem={problem} retry={retry} />;
  // A link from further east must not let the player use up tomorrow's puzzle and its streak.
  if (day > today.value) return <NoPuzzle reason={t("daily-notYet")} />;
  return <LoadedDaily day={day} puzzle={puzzle} />;
}

function LoadedDaily({ day, puzzle }: { day: string; puzzle: Puzzle }) {
  const session = usePuzzleSession(puzzle, countedFor(day, puzzle));
  const result = resultOf(day);
  const outcome = session.outcome.value;
  const isToday = day === today.value;
  return (
    <PuzzleScreen
      session={session}
      heading={
        isToday ? (
          <>
            {t("daily-title")} <Streak />
          </>
        ) : (
          t("daily-of", { date: formatDay(day) })
        )
      }
      intro={result?.solved && outcome === "open" ? describeResult(result) : undefined}
      status={<AllPuzzlesLink />}
      note={outcome === "solved" ? resultNote(day) : undefined}
      onAnswer={() => session.playAnswer()}
    >
      {outcome === "solved" && <ShareResult day={day} />}
      {outcome !== "failed" && <MorePuzzlesLink isPrimary={outcome === "solved"} />}
    </PuzzleScreen>
  );
}

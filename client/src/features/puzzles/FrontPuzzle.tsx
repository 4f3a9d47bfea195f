/** Shows today's puzzle on the front page, with a bar that gives way to the controls. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { resultOf } from "../../net/progress.ts";
import { today } from "../../platform/today.ts";
import type { Puzzle } from "../../protocol/generated.ts";
import type { Position } from "../../session/puzzleSession.ts";
import { PuzzleView, usePuzzleSession } from "../../table/views/PuzzleView.tsx";
import { useProgress } from "../../ui/requests/useProgress.ts";
import { countedFor, resultNote, ShareResult, Streak, useDailyPuzzle } from "./dailyResult.tsx";
import { MorePuzzlesLink } from "./PuzzlePage.tsx";
import "./FrontPuzzle.css";

/** Without a puzzle, the page shows the start of a game, whose rings can be turned. */
const OPENING: Position = {
  id: "opening",
  kind: "reach",
  turns: 1,
  maze: 1,
  rings: [0, 0, 0],
  at: "A12",
  card: "treasure-4",
};

export function FrontPuzzle() {
  useProgress();
  const day = today.value;
  const { puzzle, problem, retry } = useDailyPuzzle(day);
  if (puzzle) return <Playable key={day} day={day} puzzle={puzzle} />;
  if (problem) return <Opening retry={retry} />;
  return (
    <div class="front">
      <div class="frame" />
    </div>
  );
}

function Opening({ retry }: { retry(): void }) {
  const bar = (
    <button type="button" class="bar" onClick={retry}>
      {t("daily-failed")}
    </button>
  );
  return (
    <div class="front">
      <PuzzleView session={usePuzzleSession(OPENING)} cover={bar} />
    </div>
  );
}

function Playable({ day, puzzle }: { day: string; puzzle: Puzzle }) {
  const session = usePuzzleSession(puzzle, countedFor(day, puzzle));
  const isAwake = useSignal(false);
  // An upward swipe on the board scrolls the page, unless the board was used since the last scroll.
  const holdsTouches = useSignal(false);
  const wake = () => {
    isAwake.value = holdsTouches.value = true;
  };
  useEffect(() => {
    const release = () => {
      holdsTouches.value = false;
    };
    window.addEventListener("scroll", release, { passive: true });
    return () => window.removeEventListener("scroll", release);
  }, []);

  const outcome = session.outcome.value;
  const isDone = resultOf(day)?.solved;
  const summary = (
    <>
      <strong>{t("daily-title")}</strong>
      {isDone ? (
        <span class="good">✓ {t("daily-solved")}</span>
      ) : (
        <span>{t("daily-turns", { turns: puzzle.turns })}</span>
      )}
      <Streak />
    </>
  );
  const bar = isDone ? (
    <a class="button bar" href="puzzles">
      {summary}
    </a>
  ) : (
    <button type="button" class="bar" onClick={wake}>
      {summary}
    </button>
  );
  return (
    <div
      class={`front ${holdsTouches.value && outcome === "open" ? "holding-touches" : ""}`}
      onPointerUp={({ target }) => (target as Element).closest(".board, .decision") && wake()}
    >
      <PuzzleView
        session={session}
        cover={!isAwake.value && bar}
        note={outcome === "solved" ? resultNote(day) : undefined}
        onAnswer={() => session.playAnswer()}
      >
        {outcome === "solved" && <ShareResult day={day} />}
        {outcome !== "failed" && <MorePuzzlesLink />}
      </PuzzleView>
    </div>
  );
}

/** Shows a replay's board and players, with the playback controls. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { GameReference, GameStatus } from "../../table/header/GameHeader.tsx";
import { Announcer } from "../../table/log/Announcer.tsx";
import { Log } from "../../table/log/Log.tsx";
import { Players } from "../../table/players/Players.tsx";
import { BoardArea } from "../../table/scenes/BoardArea.tsx";
import { describeEnding } from "../../table/texts/notices.ts";
import { promptOf } from "../../table/texts/prompt.ts";
import { useEffects } from "../../table/views/effects.ts";
import { useKeys } from "../../table/views/keys.ts";
import { Header } from "../../ui/page/Header.tsx";
import { Icon } from "../../ui/pictures/Icons.tsx";
import { ProgressChart } from "./ProgressChart.tsx";
import type { Playback } from "./playback.ts";
import "../../table/views/layout.css";
import "./ReplayTable.css";

function handleKey(
  event: KeyboardEvent,
  reached: Element | undefined,
  playback: Playback,
): boolean {
  if (event.key === "ArrowRight") playback.step(1);
  else if (event.key === "ArrowLeft") playback.step(-1);
  else if (event.key === "Home") playback.seek(0);
  else if (event.key === "End") playback.seek(playback.lastIndex);
  else if (event.key === " " && !reached?.matches("button")) {
    if (!event.repeat) playback.toggle();
  } else return false;
  return true;
}

interface Props {
  playback: Playback;
  isFromFile: boolean;
  /** Extra buttons to put beside the playback controls. */
  children: ComponentChildren;
}

export function ReplayTable({ playback, isFromFile, children }: Props) {
  const { table } = playback;
  const state = table.state.value ?? playback.frame.state;
  const index = playback.index.value;
  useEffects(table);
  useKeys((event, reached) => handleKey(event, reached, playback), [playback]);
  useLayoutEffect(
    () => () => {
      // Clearing the events stops their sounds and animations from repeating after a retried turn.
      table.staging.liveEvents.value = [];
    },
    [table],
  );

  const prompt = promptOf(state, undefined);
  const control = (name: "back" | "play" | "pause" | "forward", use: () => void, isOff = false) => (
    <button
      type="button"
      class={name === "play" || name === "pause" ? "primary" : ""}
      aria-label={t(`replay-${name}`)}
      title={t(`replay-${name}`)}
      aria-disabled={isOff}
      onClick={use}
    >
      <Icon name={name === "play" ? "replay" : name} />
    </button>
  );
  return (
    <div class="game">
      <Header
        menu={() => <GameReference table={table} state={state} keys={["play", "step", "jump"]} />}
      >
        <GameStatus
          table={table}
          state={state}
          lead={isFromFile ? t("replay-namesUnchecked") : t("replay-title")}
        />
      </Header>
      <main>
        <h1 class="unseen">{t("replay-title")}</h1>
        <Players table={table} state={state} />
        <BoardArea table={table} state={state} isReplay />
        <section class="panel decision stack" aria-label={t("replay-controls")}>
          {state.result && (
            <p class="advice">
              {t("replay-result", { outcome: prompt, reason: describeEnding(state, state.result) })}
            </p>
          )}
          <ProgressChart playback={playback} />
          <div class="transport">
            {control("back", () => playback.step(-1), index === 0)}
            {control(playback.isPlaying.value ? "pause" : "play", () => playback.toggle())}
            {control("forward", () => playback.step(1), index === playback.lastIndex)}
            {children}
          </div>
        </section>
        <Log table={table} state={state} />
        <Announcer table={table} state={state} prompt={prompt} />
      </main>
    </div>
  );
}

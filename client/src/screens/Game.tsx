/** A table with a game on it: the board, the players, the open decision and the log. */
import { useEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { sceneOf } from "../board/scene.ts";
import { Plan } from "../game/plan.ts";
import { awaited, isOvertime } from "../game/state.ts";
import { text } from "../text/index.ts";
import { AfterPanel } from "./AfterPanel.tsx";
import { Dialog } from "./Dialog.tsx";
import { DuelPanel } from "./DuelPanel.tsx";
import { Header } from "./Header.tsx";
import { Log } from "./Log.tsx";
import { MovePanel } from "./MovePanel.tsx";
import { Players } from "./Players.tsx";
import { Problem } from "./Problem.tsx";
import { ResultPanel } from "./ResultPanel.tsx";
import { Showdown } from "./Showdown.tsx";
import type { TableProps } from "./tableProps.ts";

export function Game({ table, state }: TableProps) {
  const plan = useMemo(() => new Plan(table.link.state, table.maze, table.seat), [table]);
  const seat = table.seat.value;
  const isCalled = seat !== undefined && awaited(state).includes(seat);
  useEffect(() => {
    if (isCalled) document.title = `${text.table.yourTurnTab} · ${text.title}`;
    return () => {
      document.title = text.title;
    };
  }, [isCalled]);

  return (
    <div class="game" data-phase={state.phase}>
      <GameHeader table={table} state={state} />
      <main>
        <Players table={table} state={state} />
        <div class="stage">
          <LiveBoard table={table} state={state} plan={plan} />
          <Showdown table={table} state={state} />
        </div>
        <section class={`panel decision stack ${isCalled ? "called" : ""}`}>
          {table.isCheated.value && (
            <p class="alarm" role="alert">
              {text.table.cheated}
            </p>
          )}
          <Decision table={table} state={state} plan={plan} />
          <Problem code={table.refusal.value} />
          {state.paused && <p class="note">{text.table.paused}</p>}
          {!state.result && isOvertime(state) && <p class="note">{text.table.overtime}</p>}
          {state.phase === "move" && !state.card && <p class="note">{text.table.emptyDeck}</p>}
        </section>
        <Log table={table} state={state} />
      </main>
    </div>
  );
}

function LiveBoard({ table, state, plan }: TableProps & { plan: Plan }) {
  const maze = table.maze.value;
  const outlook = plan.outlook.value;
  const scene = useMemo(
    () => maze && outlook && sceneOf(state, maze, outlook),
    [state, maze, outlook],
  );
  if (!scene) return null;
  const label = text.table.board(state.card, outlook?.picture);
  return <Board scene={scene} label={label} onChoose={(space) => plan.choose(space)} />;
}

function Decision({ table, state, plan }: TableProps & { plan: Plan }) {
  const seat = table.seat.value;
  if (state.result) return <ResultPanel table={table} state={state} result={state.result} />;
  if (state.duel) return <DuelPanel table={table} state={state} duel={state.duel} />;
  if (state.phase === "after" && seat && state.turn === seat) {
    return <AfterPanel table={table} state={state} seat={seat} />;
  }
  return <MovePanel table={table} state={state} plan={plan} />;
}

function GameHeader({ table, state }: TableProps) {
  const seat = table.seat.value;
  const watching = table.link.presence.value?.watching ?? 0;
  return (
    <Header>
      <span class="facts">
        <span>{text.table.round(state.round ?? 1, state.options.rounds)}</span>
        <span>{text.table.deck(state.deck ?? 0)}</span>
        {watching > 0 && <span>{text.table.watching(watching)}</span>}
        {!seat && <strong>{text.table.spectating}</strong>}
      </span>
      {seat && state.players[seat]?.at && !state.result && (
        <Dialog opener={text.table.resign} title={text.table.resignTitle}>
          <p>{text.table.resignWhy}</p>
          <div class="pair">
            <button type="submit">{text.cancel}</button>
            <button type="submit" class="danger" onClick={() => table.send({ t: "resign" })}>
              {text.table.resign}
            </button>
          </div>
        </Dialog>
      )}
    </Header>
  );
}

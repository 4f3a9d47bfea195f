/** A room's page, in whichever state the room is. */
import { useEffect, useMemo } from "preact/hooks";
import { Table } from "../game/table.ts";
import { text } from "../text/index.ts";
import { Game } from "./Game.tsx";
import { Header } from "./Header.tsx";
import { claimNewTable } from "./newTable.ts";
import { ResultPanel } from "./ResultPanel.tsx";
import { Waiting } from "./Waiting.tsx";

export function Room({ code }: { code: string }) {
  const table = useMemo(() => new Table(code), [code]);
  useEffect(() => {
    if (claimNewTable(code)) table.sit();
    return () => table.close();
  }, [table, code]);

  const state = table.link.state.value;
  const status = table.link.status.value;
  if (status === "gone") return <Gone />;
  return (
    <>
      {status === "lost" && (
        <p class="banner" role="alert">
          {text.link.lost}
        </p>
      )}
      {state?.rings ? (
        <Game table={table} state={state} />
      ) : (
        <>
          <Header />
          <main class="page stack">
            {!state && <p class="hero">{text.link.connecting}</p>}
            {state?.phase === "waiting" && <Waiting table={table} state={state} />}
            {state?.result && (
              <section class="panel stack">
                <ResultPanel table={table} state={state} result={state.result} />
              </section>
            )}
          </main>
        </>
      )}
    </>
  );
}

export function Gone() {
  return (
    <>
      <Header />
      <main class="page">
        <section class="panel stack">
          <h2>{text.link.gone}</h2>
          <p>{text.link.goneWhy}</p>
          <a class="button primary" href="./">
            {text.link.home}
          </a>
        </section>
      </main>
    </>
  );
}

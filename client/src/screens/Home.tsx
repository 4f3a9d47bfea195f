/** The front page. */
import { useSignal } from "@preact/signals";
import { readRoomCode } from "../game/roomCode.ts";
import { text } from "../text/index.ts";
import { Card } from "./Emblems.tsx";
import { NameField } from "./NameField.tsx";
import { useNewTable } from "./newTable.ts";
import { Problem } from "./Problem.tsx";
import { Rules } from "./Rules.tsx";
import { navigate } from "./route.ts";
import { TableForm } from "./TableForm.tsx";

export function Home() {
  const { make, isMaking, problem } = useNewTable();
  return (
    <main class="page stack">
      <div class="hero">
        <div class="fan" aria-hidden="true">
          {["troll-1", "treasure-1", "creature-2"].map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <h1>{text.title}</h1>
        <p>{text.home.pitch}</p>
        <Rules />
      </div>
      <section class="panel stack">
        <NameField />
        <button
          type="button"
          class="primary"
          disabled={isMaking.value}
          onClick={() => make({ bots: ["medium"], turn_seconds: 0 })}
        >
          {text.home.playBot}
        </button>
        <Problem code={problem.value} />
      </section>
      <TableForm />
      <CodeForm />
      <p class="credit">{text.home.credit}</p>
    </main>
  );
}

function CodeForm() {
  const isWrong = useSignal(false);
  return (
    <form
      class="panel stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        const code = readRoomCode(String(new FormData(event.currentTarget).get("code")));
        isWrong.value = !code;
        if (code) navigate(`r/${code}`);
      }}
    >
      <div class="row">
        <label class="field">
          {text.home.haveCode}
          <input name="code" autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </label>
        <button type="submit">{text.home.open}</button>
      </div>
      {isWrong.value && (
        <p class="problem" role="alert">
          {text.home.badCode}
        </p>
      )}
    </form>
  );
}

/** The settings of a table for friends. */
import { useSignal } from "@preact/signals";
import { text } from "../text/index.ts";
import { Menu, Segments } from "./Choices.tsx";
import { useNewTable } from "./newTable.ts";
import { Problem } from "./Problem.tsx";

export function TableForm() {
  const { make, isMaking, problem } = useNewTable();
  const settings = useSignal({ seats: 2, bots: 0, turn_seconds: 60, rounds: 60, overtime: 0 });
  const { seats, rounds, turn_seconds } = settings.value;
  const bots = Math.min(settings.value.bots, seats - 1);
  const overtime = settings.value.overtime < rounds ? settings.value.overtime : 0;
  const setter = (name: keyof typeof settings.value) => (value: number) => {
    settings.value = { ...settings.value, [name]: value };
  };
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        make({ seats, rounds, turn_seconds, overtime, bots: Array(bots).fill("medium") });
      }}
    >
      <h2>{text.home.friends}</h2>
      <div class="pair">
        <Segments
          label={text.home.seats}
          values={[2, 3, 4]}
          value={seats}
          onChange={setter("seats")}
        />
        <Menu
          label={text.home.clock}
          values={[0, 15, 30, 60, 120, 300, 600]}
          value={turn_seconds}
          describe={text.options.clock}
          onChange={setter("turn_seconds")}
        />
      </div>
      <details>
        <summary>{text.home.more}</summary>
        <div class="pair">
          <Segments
            label={text.home.bots}
            values={[...Array(seats).keys()]}
            value={bots}
            onChange={setter("bots")}
          />
          <Menu
            label={text.home.rounds}
            values={[10, 20, 30, 60, 100, 200, 500]}
            value={rounds}
            describe={text.options.rounds}
            onChange={setter("rounds")}
          />
          <Menu
            label={text.home.overtime}
            values={[0, 5, 15, 25, 40].filter((round) => round < rounds)}
            value={overtime}
            describe={text.options.overtime}
            onChange={setter("overtime")}
          />
        </div>
      </details>
      <button type="submit" disabled={isMaking.value}>
        {text.home.create}
      </button>
      <Problem code={problem.value} />
    </form>
  );
}

/** A table before its game: the seats and the invitation. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { playersOf, seatsOf } from "../game/state.ts";
import { siteUrl } from "../net/api.ts";
import { text } from "../text/index.ts";
import { Piece } from "./Emblems.tsx";
import { NameField, nameIsSaved } from "./NameField.tsx";
import { PlayerName } from "./Players.tsx";
import { Problem } from "./Problem.tsx";
import type { TableProps } from "./tableProps.ts";

export function Waiting({ table, state }: TableProps) {
  const { seats, turn_seconds, rounds, overtime } = state.options;
  const isSeated = table.seat.value !== undefined;
  return (
    <>
      <section class="panel stack">
        <h2>{text.waiting.title(seats - playersOf(state).length)}</h2>
        <ul class="seats">
          {seatsOf(state).map((seat) => (
            <li key={seat}>
              {state.players[seat] ? (
                <PlayerName table={table} state={state} seat={seat} />
              ) : (
                <>
                  <Piece seat={seat} /> <span class="muted">{text.waiting.free}</span>
                </>
              )}
            </li>
          ))}
        </ul>
        <p class="muted">
          {text.options.clock(turn_seconds)} · {text.options.rounds(rounds)} ·{" "}
          {text.options.overtime(overtime)}. {text.waiting.starts}
        </p>
        <NameField />
        <button
          type="button"
          class={isSeated ? "" : "primary"}
          disabled={table.link.pending.value.length > 0}
          onClick={async () => {
            if (isSeated) table.send({ t: "leave" });
            else if (await nameIsSaved()) table.sit();
          }}
        >
          {isSeated ? text.waiting.leave : text.waiting.sit}
        </button>
        <Problem code={table.refusal.value} />
      </section>
      <Invitation code={state.code} />
    </>
  );
}

function Invitation({ code }: { code: string }) {
  const field = useRef<HTMLInputElement>(null);
  const isCopied = useSignal(false);
  const link = siteUrl(`r/${code}`);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link.href);
      isCopied.value = true;
    } catch {
      // Plain HTTP has no clipboard API.
      isCopied.value = document.execCommand("copy");
    }
  }

  return (
    <section class="panel stack">
      <div class="row">
        <label class="field">
          {text.waiting.invite}
          <input ref={field} readOnly value={link.href} onFocus={() => field.current?.select()} />
        </label>
        <button type="button" class="primary" onClick={copy}>
          {isCopied.value ? text.waiting.copied : text.waiting.copy}
        </button>
      </div>
      <p class="muted">
        {text.waiting.code} <strong class="code">{code}</strong>
      </p>
      {["localhost", "127.0.0.1", "[::1]"].includes(link.hostname) && (
        <p class="muted">{text.waiting.localOnly}</p>
      )}
    </section>
  );
}

/** What has happened, newest first. Pointing at a line shows the board as it then stood. */
import { useMemo } from "preact/hooks";
import { describeEvent } from "../../game/narration.ts";
import type { LogEntry } from "../../game/table.ts";
import { text } from "../../text/index.ts";
import type { TableProps } from "./tableProps.ts";

export function Log({ table, state }: TableProps) {
  const log = table.log.value;
  const recall = (entry: LogEntry | undefined) => () => {
    table.recalled.value = entry;
  };
  const lines = useMemo(
    () =>
      log.toReversed().map((entry) => {
        const line = describeEvent(entry, state);
        return (
          line && (
            <p key={entry.index} onPointerEnter={recall(entry)} onPointerLeave={recall(undefined)}>
              {line}
            </p>
          )
        );
      }),
    [log, state],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log" role="log" aria-live="off" aria-label={text.table.log} tabIndex={0}>
      {lines}
    </div>
  );
}

/** How well new bots play. The choice is kept for the next game. */
import { prefer, preferences } from "../../feel/preferences.ts";
import type { BotLevel } from "../../net/protocol.ts";
import { text } from "../../text/index.ts";
import { Segments } from "../parts/Choices.tsx";

export function BotLevels({ Chooser = Segments }: { Chooser?: typeof Segments }) {
  return (
    <Chooser<BotLevel>
      label={text.form.level}
      values={["easy", "medium", "hard"]}
      value={preferences.value.botLevel}
      describe={(level) => text.form.levels[level]}
      onChange={(botLevel) => prefer({ botLevel })}
    />
  );
}

/** Lets the player choose the level of new bots, and stores the choice as a preference. */

import type { Signal } from "@preact/signals";
import { t } from "../../i18n/translate.ts";
import { preferences, setPreferences } from "../../platform/preferences.ts";
import { BOT_LEVELS } from "../../protocol/constants.generated.ts";
import type { BotLevel } from "../../protocol/generated.ts";
import { Menu } from "../controls/Choices.tsx";

export function BotLevels({ level }: { level?: Signal<BotLevel> }) {
  const choose = (botLevel: BotLevel) => {
    if (level) level.value = botLevel;
    setPreferences({ botLevel });
  };
  return (
    <Menu<BotLevel>
      label={t("form-level")}
      values={BOT_LEVELS}
      value={level?.value ?? preferences.value.botLevel}
      describe={(each) => t(`form-levels-${each}`)}
      onChange={choose}
    />
  );
}

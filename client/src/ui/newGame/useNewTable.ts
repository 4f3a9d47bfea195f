/** Creates a table and navigates to it. */

import { api } from "../../net/api.ts";
import { asGuest } from "../../net/identity.ts";
import { preferences } from "../../platform/preferences.ts";
import type { BotLevel, RoomRequest } from "../../protocol/generated.ts";
import { goAndSit } from "../../session/arrival.ts";
import { useRequest } from "../requests/useRequest.ts";
import { nameIsSaved } from "./NameField.tsx";

export function useNewTable() {
  const { run, problem } = useRequest();
  const make = (request: RoomRequest) =>
    run(async () => {
      if (!(await nameIsSaved())) return;
      const { code } = await asGuest(({ token }) => api.createRoom(token, request));
      goAndSit(code);
    });
  const playBotOf = (level: BotLevel) => make({ bots: [level], turn_seconds: 0 });
  const playBot = () => playBotOf(preferences.peek().botLevel);
  return { make, playBot, playBotOf, problem };
}

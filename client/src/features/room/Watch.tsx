/** Follows the featured game, and moves on when it ends or all its players have left. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { guest } from "../../net/identity.ts";
import { lobby, ranked } from "../../net/lobbyConnection.ts";
import { PageNotice } from "../../ui/controls/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Room } from "./Room.tsx";

const NOTICE_MS = 5000;

export function Watch() {
  useEffect(() => lobby.subscribe(), []);
  const followed = useSignal<string | undefined>(undefined);
  const idle = useSignal<"over" | "deserted" | undefined>(undefined);
  const code = followed.value;
  const next = ranked(lobby.page.value?.live).find(
    (game) => game.code !== code && !game.players.some(({ id }) => id && id === guest.value?.id),
  )?.code;
  // A result stays on show until there is another game. A deserted game does not.
  const willMoveOn = idle.value === "deserted" || (next !== undefined && (!code || !!idle.value));
  useEffect(() => {
    if (!willMoveOn) return;
    const moveOn = () => {
      followed.value = next;
      idle.value = undefined;
    };
    const timer = setTimeout(moveOn, code ? NOTICE_MS : 0);
    return () => clearTimeout(timer);
  }, [willMoveOn, next, code]);

  if (!code) {
    const status = lobby.page.value && !next ? "home-noGames" : "watch-looking";
    return (
      <Page title={t("home-live")}>
        <p class="panel" role="status">
          {t(lobby.isLost.value ? "connection-lost" : status)}
        </p>
      </Page>
    );
  }
  const onIdle = (why: typeof idle.value) => {
    idle.value = why;
  };
  return (
    <>
      <Room key={code} code={code} onIdle={onIdle} />
      {willMoveOn && idle.value && (
        <div class="notices">
          <PageNotice text={t(`watch-${idle.value}`)}>
            <a class="button" href={`r/${code}`}>
              {t("search-stay")}
            </a>
          </PageNotice>
        </div>
      )}
    </>
  );
}

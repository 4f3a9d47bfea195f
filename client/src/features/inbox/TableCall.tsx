/** Takes an entrant to their tournament's table. If that would interrupt a game, it offers a link. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { isExpectedAt, ownRooms } from "../../net/personal.ts";
import { useAttention } from "../../platform/attention.ts";
import { navigate, path } from "../../platform/router.ts";
import { isPlaying } from "../../session/playing.ts";
import { Notice } from "../../ui/Notice.tsx";

export function TableCall() {
  const room = ownRooms.value.find((each) => each.tournament && isExpectedAt(each));
  const target = room && `r/${room.code}`;
  const isThere = path.value === target;
  // The page goes by itself only once, so that leaving the table's page does not lead back to it.
  const visited = useRef<string | undefined>(undefined);
  if (isThere) visited.current = target;
  useEffect(() => {
    // A hidden page waits, since a seat with nobody behind it would hold up the others' game.
    const go = () => {
      if (target && visited.current !== target && !document.hidden && !isPlaying.peek())
        navigate(target);
    };
    go();
    document.addEventListener("visibilitychange", go);
    return () => document.removeEventListener("visibilitychange", go);
  }, [target, isPlaying.value]);
  const text = room?.tournament && t("tournament-called", room.tournament);
  useAttention(t("title"), text);
  if (!text || isThere) return null;
  return (
    <Notice text={text}>
      <a class="button primary" href={target}>
        {t("tournament-toTable")}
      </a>
    </Notice>
  );
}

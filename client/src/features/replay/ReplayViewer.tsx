/** Switches between a finished game's replay, its review and the retry of a missed turn. */

import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { frameAt, tallyOf } from "../../model/replayFrames.ts";
import { seatOf, seatsOf } from "../../model/state.ts";
import { guest } from "../../net/identity.ts";
import { changeView, enterView, leaveView, query } from "../../platform/router.ts";
import { invitationUrl } from "../../platform/urls.ts";
import type { Replay, ReviewedTurn } from "../../protocol/generated.ts";
import { DownloadRecord } from "../../table/result/DownloadRecord.tsx";
import { Dialog, Modal } from "../../ui/controls/Dialog.tsx";
import { SharedLink } from "../../ui/controls/Share.tsx";
import { Playback } from "./playback.ts";
import { ReplayTable } from "./ReplayTable.tsx";
import { Retry } from "./Retry.tsx";
import { Review } from "./Review.tsx";

// Safari throws if the address is changed too often, as a dragged slider would do.
const ADDRESS_DELAY_MS = 400;

/**
 * `code` is absent for a game that came from a file, and so has no link. The address holds the
 * view: `step` for the replay, `review` for the reviewed seat, and `retry` for a turn's `v`.
 */
export function ReplayViewer({ replay, code }: { replay: Replay; code?: string }) {
  const playback = useMemo(() => new Playback(replay, Number(query.peek().get("step"))), [replay]);
  useEffect(() => () => playback.close(), [playback]);
  const view = query.value;
  const ownSeat = seatOf(replay.state, guest.value?.id);
  const reviewed =
    seatsOf(replay.state).find((seat) => seat === view.get("review")) ??
    ownSeat ??
    replay.state.turn ??
    "red";
  const isReviewing = view.has("review");
  useEffect(() => {
    if (isReviewing) playback.pause();
  }, [playback, isReviewing]);

  const { step } = playback.frame;
  useEffect(() => {
    if (Number(view.get("step")) === step) return;
    const timer = setTimeout(() => changeView({ step: step || undefined }), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [step, view]);

  const frameOf = ({ v }: ReviewedTurn) => frameAt(playback.frames, v);
  const { missed } = tallyOf(replay.review, reviewed);
  const retried = missed.find(({ v }) => String(v) === view.get("retry"));
  const retriedFrame = retried && playback.frames[frameOf(retried)];
  if (retried && retriedFrame) {
    const next = missed.find(({ v }) => v > retried.v);
    return (
      <Retry
        key={retried.v}
        turn={retried}
        state={retriedFrame.state}
        onNext={next && (() => changeView({ retry: next.v }))}
        onBack={() => leaveView({ retry: undefined })}
      />
    );
  }
  const watch = (turn: ReviewedTurn) => {
    playback.seek(frameOf(turn));
    playback.step(1);
    enterView({ review: undefined });
  };
  return (
    <ReplayTable playback={playback} isFromFile={!code}>
      <button type="button" class="worded" onClick={() => enterView({ review: reviewed })}>
        {t("review-title")}
      </button>
      {code && (
        <Dialog opener={t("replay-share")} openerClass="worded" title={t("replay-share")}>
          {() => (
            <>
              {replay.state.options.spectators === false ? (
                <p>{t("replay-private")}</p>
              ) : (
                <SharedLink
                  label={t("replay-link")}
                  link={invitationUrl(`replay/${code}${step ? `?step=${step}` : ""}`)}
                />
              )}
              <p class="muted">{t("replay-kept")}</p>
              <DownloadRecord code={code} />
            </>
          )}
        </Dialog>
      )}
      {isReviewing && (
        <Modal title={t("review-title")} onClose={() => leaveView({ review: undefined })}>
          {() => (
            <Review
              playback={playback}
              seat={reviewed}
              ownSeat={ownSeat}
              onSeat={(seat) => changeView({ review: seat })}
              onRetry={({ v }) => enterView({ review: reviewed, retry: v })}
              onWatch={watch}
            />
          )}
        </Modal>
      )}
    </ReplayTable>
  );
}

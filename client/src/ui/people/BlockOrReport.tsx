/** Lets the guest block another player, or report them to the server's host. */

import { useSignal } from "@preact/signals";
import { t } from "../../i18n/translate.ts";
import { api } from "../../net/api.ts";
import { isBlocked, loadBlocks, setBlocked } from "../../net/blocks.ts";
import { asGuest, guest } from "../../net/identity.ts";
import { REPORT_REASONS } from "../../protocol/constants.generated.ts";
import type { Guest, ReportRequest } from "../../protocol/generated.ts";
import { Menu } from "../controls/Choices.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { ErrorMessage } from "../requests/ErrorMessage.tsx";
import { useFetch } from "../requests/useFetch.ts";
import { useRequest } from "../requests/useRequest.ts";
import "./BlockOrReport.css";

type Reason = ReportRequest["reason"];

interface Props {
  players: readonly Guest[];
  /** The code of the table at which they sit. */
  room?: string;
}

/** Reads the guest's blocks again whenever a component that shows them appears. `answer` is then true. */
export function useBlocks() {
  return useFetch(() => loadBlocks().then(() => true), [guest.value?.token]);
}

export function BlockOrReport({ players, room }: Props) {
  const others = players.filter(({ id }) => id !== guest.value?.id);
  if (others.length === 0) return null;
  return (
    <Dialog opener={t("safety-title")} openerClass="quiet safety" title={t("safety-title")}>
      {() => <Choice players={others} room={room} />}
    </Dialog>
  );
}

/** If the chosen player leaves the table, the buttons must not pass to another. */
function Choice({ players, room }: Props) {
  useBlocks();
  const listed = useSignal(players).value;
  const chosen = useSignal(listed[0]?.id ?? "");
  return (
    <>
      <Menu
        label={t("safety-player")}
        values={listed.map(({ id }) => id)}
        value={chosen.value}
        describe={(id) => listed.find((player) => player.id === id)?.name}
        onChange={(id) => {
          chosen.value = id;
        }}
      />
      <p class="muted">{t("safety-blockAbout")}</p>
      <BlockButton key={`block ${chosen}`} id={chosen.value} />
      <Report key={`report ${chosen}`} id={chosen.value} room={room} />
    </>
  );
}

export function BlockButton({ id }: { id: string }) {
  const isOn = isBlocked(id);
  const { run, problem } = useRequest();
  return (
    <>
      <button type="button" onClick={() => run(() => setBlocked(id, !isOn))}>
        {t(isOn ? "safety-unblock" : "safety-block")}
      </button>
      <ErrorMessage code={problem.value} texts={{ not_allowed: t("safety-tooManyBlocks") }} />
    </>
  );
}

function Report({ id, room }: { id: string; room?: string }) {
  const reason = useSignal<Reason>("name");
  const sent = useSignal<Reason | undefined>(undefined);
  const { run, problem } = useRequest();
  const send = async () => {
    const report = { reason: reason.value, room };
    sent.value = (await asGuest(({ token }) => api.report(token, id, report))).reason;
  };
  return (
    <>
      <Menu
        label={t("safety-reason")}
        values={REPORT_REASONS}
        value={reason.value}
        describe={(each) => t(`safety-reasons-${each}`)}
        onChange={(each) => {
          reason.value = each;
        }}
      />
      <button type="button" onClick={() => run(send)}>
        {t("safety-report")}
      </button>
      {sent.value === reason.value && (
        <p class="good" role="alert">
          {t("safety-reported")}
        </p>
      )}
      <ErrorMessage code={problem.value} texts={{ rate_limited: t("safety-tooManyReports") }} />
    </>
  );
}

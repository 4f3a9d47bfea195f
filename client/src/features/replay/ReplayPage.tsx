/** Opens the replay of a game on the server, or of a record file from this device. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { ApiError, api } from "../../net/api.ts";
import { guest } from "../../net/identity.ts";
import { enterView, query } from "../../platform/router.ts";
import { RECORD_BYTES } from "../../protocol/constants.generated.ts";
import { Page } from "../../ui/page/Page.tsx";
import { useFetch } from "../../ui/requests/useFetch.ts";
import { findOpened, storeOpened } from "./openedRecord.ts";
import { RecordRefusal } from "./RecordRefusal.tsx";
import { ReplayViewer } from "./ReplayViewer.tsx";

// This is the server's upload limit. It is checked here too, because a browser may drop a response
// that arrives before the upload has finished.

export function StoredReplay({ code }: { code: string }) {
  const { answer, problem, error } = useFetch(() => api.replay(code, guest.peek()?.token), [code]);
  if (answer) return <ReplayViewer replay={answer} code={code} />;
  if (problem === "unknown_room") return <FileReplay lead={t("replay-gone")} />;
  if (!problem) return <Page />;
  return (
    <Page title={t("replay-none")}>
      <section class="panel stack">
        <RecordRefusal error={error} />
        <a class="button primary" href={`r/${code}`}>
          {t("replay-toTable")}
        </a>
      </section>
    </Page>
  );
}

export function FileReplay({ lead }: { lead?: string }) {
  const outcome = useSignal<{ error?: unknown; isPending?: boolean }>({});
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    outcome.value = { isPending: true };
    try {
      if (file.size > RECORD_BYTES) throw new ApiError("too_large");
      const opened = await api.replayOf(file);
      storeOpened(opened);
      outcome.value = {};
      enterView({ file: opened.state.code });
    } catch (error) {
      outcome.value = { error };
      // The input is cleared so that choosing the same file again fires another change event.
      input.value = "";
    }
  }
  const { error, isPending } = outcome.value;
  const code = query.value.get("file");
  const replay = useMemo(() => findOpened(code), [code, isPending]);
  if (replay) return <ReplayViewer replay={replay} />;
  return (
    <Page title={t("replay-open")}>
      <section class="panel stack">
        {lead && <p>{lead}</p>}
        <p class="muted">
          {t("replay-openWhy")} {t("replay-namesUncheckedWhy")}
        </p>
        <label class="field">
          {t("replay-file")}
          <input type="file" onChange={({ currentTarget }) => open(currentTarget)} />
        </label>
        {isPending && <p role="status">{t("replay-opening")}</p>}
        {error !== undefined && <RecordRefusal error={error} />}
      </section>
    </Page>
  );
}

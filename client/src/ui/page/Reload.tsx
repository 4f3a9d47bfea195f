/** Asks for a reload after the server was upgraded, or after the page has crashed. */

import { useSignal } from "@preact/signals";
import { t } from "../../i18n/translate.ts";
import { isOutdated } from "../../net/release.ts";
import { PageNotice } from "../controls/Notice.tsx";

function ReloadButton() {
  return (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {t("connection-reload")}
    </button>
  );
}

export function UpgradeNote() {
  const isDismissed = useSignal(false);
  if (!isOutdated.value || isDismissed.value) return null;
  const dismiss = () => {
    isDismissed.value = true;
  };
  return (
    <PageNotice text={t("connection-outdated")} onClose={dismiss}>
      <ReloadButton />
    </PageNotice>
  );
}

export function CrashPage() {
  return (
    <main class="page stack">
      <h1>{t("connection-broken")}</h1>
      <p role="alert">{t("connection-brokenWhy")}</p>
      <ReloadButton />
    </main>
  );
}

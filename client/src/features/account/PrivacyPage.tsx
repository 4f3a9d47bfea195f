/** Says what this server stores about a person and for how long, and how to reach its host. */

import { t } from "../../i18n/translate.ts";
import { api } from "../../net/api.ts";
import { Page } from "../../ui/page/Page.tsx";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";
import { useFetch } from "../../ui/requests/useFetch.ts";

function contactLink(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(contact)) return contact;
  return /^[^\s:]+@\S+$/.test(contact) ? `mailto:${contact}` : undefined;
}

/** Lets a long address wrap between its parts. */
function withBreaks(contact: string) {
  return contact.split(/(?=[/@.])/).flatMap((part, n) => [<wbr key={n} />, part]);
}

export function PrivacyPage() {
  const { answer: kept, problem, retry } = useFetch(api.privacy, []);
  return (
    <Page title={t("privacy-title")}>
      <ErrorMessage code={problem} onRetry={retry} />
      {kept && (
        <section class="panel stack privacy">
          <p>{t("privacy-never")}</p>
          <p>{t("privacy-guest", { days: kept.guest_days, unused: kept.unused_guest_days })}</p>
          <p>
            {t("privacy-seen")} {t("privacy-notices", { days: kept.notice_days })}
          </p>
          <p>{t("privacy-games", { days: kept.game_days, phrases: kept.phrase_days })}</p>
          <p>
            {t("privacy-blocked")}{" "}
            {t("privacy-safety", { blocks: kept.block_days, reports: kept.report_days })}
          </p>
          <p>
            {t("privacy-device", { days: kept.push_days })} {t("privacy-browser")}
          </p>
          <p>
            {t("privacy-delete", { days: kept.guest_days })}{" "}
            {kept.backup_days === undefined
              ? t("privacy-otherBackups")
              : t("privacy-backups", { days: kept.backup_days })}
          </p>
          <a class="button" href="me">
            {t("account-title")}
          </a>
          {kept.contact && (
            <p>
              {t("privacy-contact")}{" "}
              <a href={contactLink(kept.contact)}>{withBreaks(kept.contact)}</a>
            </p>
          )}
        </section>
      )}
    </Page>
  );
}

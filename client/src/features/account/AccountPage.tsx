/** Shows the guest's own page: name, rating, device transfer, recovery, sign-out and deletion. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { guest } from "../../net/identity.ts";
import { navigate } from "../../platform/router.ts";
import { siteUrl } from "../../platform/urls.ts";
import { Dialog, Modal } from "../../ui/controls/Dialog.tsx";
import { NameField } from "../../ui/newGame/NameField.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";
import { useRequest } from "../../ui/requests/useRequest.ts";
import { AccessCodePanel } from "./AccessCodes.tsx";
import { BlockedPlayers } from "./BlockedPlayers.tsx";
import { type Departure, leave } from "./departure.ts";
import { Leaving } from "./Leaving.tsx";
import { OwnProgress } from "./OwnProgress.tsx";
import { OwnRatingAndHistory } from "./ProfilePage.tsx";

export function AccountPage() {
  const id = guest.value?.id;
  return (
    <Page title={t("account-title")}>
      <AcceptTransfer />
      <section class="panel">
        <NameField />
      </section>
      <OwnProgress />
      {id && <OwnRatingAndHistory key={id} id={id} />}
      <BlockedPlayers />
      <AccessCodePanel kind="transfer" />
      <AccessCodePanel kind="recovery" />
      <Recover />
      {id && <SignOut />}
      {id && <Delete />}
      <a class="learn" href="privacy">
        {t("privacy-title")}
      </a>
    </Page>
  );
}

function AcceptTransfer() {
  const code = useSignal(location.hash.slice(1));
  // Opening a link in a tab that is already on this page changes only the fragment.
  useEffect(() => {
    const readCode = () => {
      code.value = location.hash.slice(1);
      window.scrollTo(0, 0);
    };
    window.addEventListener("hashchange", readCode);
    return () => window.removeEventListener("hashchange", readCode);
  }, []);
  if (!code.value) return null;
  const dropLink = () => {
    history.replaceState(null, "", siteUrl("me"));
    code.value = "";
  };
  return (
    <section class="panel called stack">
      <p>{t("account-arrival")}</p>
      <Leaving
        key={code.value}
        departure={{ by: "transfer", secret: code.value }}
        action={t("account-accept")}
        onLeft={dropLink}
      />
    </section>
  );
}

function Recover() {
  const form = useRef<HTMLFormElement>(null);
  const asked = useSignal<Departure | undefined>(undefined);
  const { run, problem } = useRequest();
  const close = () => {
    asked.value = undefined;
  };
  const finish = () => {
    close();
    form.current?.reset();
    window.scrollTo(0, 0);
  };
  return (
    <>
      <form
        ref={form}
        class="panel stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          const secret = String(new FormData(event.currentTarget).get("code"));
          // Whatever may be part of a link is taken apart, so that its key is never sent.
          const by = /#|%23|\.[0-9a-f]{64}/.test(secret) ? "transfer" : "recovery";
          if (guest.value) asked.value = { by, secret };
          else run(() => leave({ by, secret }).then(finish));
        }}
      >
        <div class="row">
          <label class="field">
            {t("account-haveRecovery")}
            <input name="code" autocomplete="off" spellcheck={false} required />
          </label>
          <button type="submit">{t("account-recover")}</button>
        </div>
        <p class="muted">{t("account-pasteLink")}</p>
        <ErrorMessage code={problem.value} />
      </form>
      {asked.value && (
        <Modal title={t("confirm", { action: t("account-accept") })} onClose={close}>
          {() =>
            asked.value && (
              <Leaving departure={asked.value} action={t("account-accept")} onLeft={finish} />
            )
          }
        </Modal>
      )}
    </>
  );
}

function SignOut() {
  // Loading the page again also clears all that it holds in memory.
  const reload = () => location.replace(siteUrl(""));
  return (
    <Dialog opener={t("account-signOut")} openerClass="" title={t("account-signOut")}>
      {() => (
        <Leaving departure={{ by: "signOut" }} action={t("account-signOutNow")} onLeft={reload} />
      )}
    </Dialog>
  );
}

function Delete() {
  const action = t("account-delete");
  return (
    <Dialog opener={action} title={t("confirm", { action })}>
      {() => <Leaving departure={{ by: "delete" }} action={action} onLeft={() => navigate("")} />}
    </Dialog>
  );
}

/**
 * The service worker: shows pushed notifications, and says so when the server is out of reach. It caches
 * no file, so every page comes from the server and nobody stays on an old client.
 */

import { describeNotice, describeSubject } from "../i18n/notices.ts";
import { currentLanguage, setCatalogue, t } from "../i18n/translate.ts";
import { closeNotifications, pathOf, setBadge } from "../platform/notifications.ts";
import { loadWorkerLanguage } from "../platform/workerLanguage.ts";
import type { Inbox, InboxNotice, Notice } from "../protocol/generated.ts";
import { offlinePage } from "./offlinePage.ts";

declare const self: ServiceWorkerGlobalScope;
/** `build/worker.ts` supplies the worker's messages from each catalogue, by language tag. */
declare const CATALOGUES: Record<string, string>;

/** A proxy answers with one of these while the server behind it is down. */
const SERVER_DOWN = [502, 503, 504];

const { registration, clients } = self;

/** The person may have chosen another language since the worker started. */
async function followLanguage(): Promise<void> {
  const stored = await loadWorkerLanguage(registration.scope).catch(() => undefined);
  const language = stored && stored in CATALOGUES ? stored : "en";
  setCatalogue(language, CATALOGUES[language] ?? "");
}

function siteUrl(path: string): string {
  return new URL(path, registration.scope).href;
}

/** Makes a request as the guest, whose token comes from the cookie. */
async function asGuest(method: string, path: string, body?: object): Promise<Response> {
  const token = await (await fetch(siteUrl("api/device/guest"))).json();
  const headers = { authorization: `Bearer ${token}` };
  return fetch(siteUrl(`api/guests/me/${path}`), { method, headers, body: JSON.stringify(body) });
}

/** The request answers with the inbox. The notification of `kept` stays, even if it has been seen. */
async function followInbox(method: string, path: string, kept?: InboxNotice): Promise<void> {
  // A notification that comes during the request may be newer than the answer.
  const earlier = await registration.getNotifications();
  const answer = await asGuest(method, path);
  if (!answer.ok) return;
  const { notices }: Inbox = await answer.json();
  const ids = [...notices, ...(kept ? [kept] : [])].map(({ id }) => id);
  for (const shown of earlier) if (!ids.includes(shown.data?.id)) shown.close();
  await setBadge(notices.length);
}

function readNotice(data: PushMessageData | null): Notice | undefined {
  try {
    const notice: Notice = data?.json();
    return notice.id && notice.names ? notice : undefined;
  } catch {
    return undefined;
  }
}

/** Safari ends a subscription whose pushes show nothing, so even an unreadable one is shown. */
async function show(notice: Notice | undefined): Promise<void> {
  await followLanguage();
  const icon = siteUrl("icon-192.png");
  if (!notice) return registration.showNotification(t("title"), { icon });
  // Safari does not replace a notification of the same tag, so the older one is closed here.
  await closeNotifications(registration, (shown) => shown?.code === notice.code).catch(
    () => undefined,
  );
  const options = { icon, lang: currentLanguage(), tag: notice.code, data: notice, renotify: true };
  const body = describeSubject(notice) || t("title");
  await registration.showNotification(describeNotice(notice), { ...options, body });
  await setBadge(notice.unseen);
  await followInbox("GET", "notices", notice);
}

async function dismiss(notice: InboxNotice | null): Promise<void> {
  if (notice?.id) await followInbox("DELETE", `notices/${notice.id}`);
}

/** A tab that shows anything but the notice's page or the front page is left as it is. */
async function open(notice: InboxNotice | null): Promise<unknown> {
  const url = siteUrl(notice?.id ? pathOf(notice) : "");
  const tabs = await clients.matchAll({ type: "window" });
  const atGame = tabs.find((tab) => tab.url.split(/[?#]/)[0] === url);
  const atFront = tabs.find((tab) => tab.url === registration.scope);
  if (atGame) return atGame.focus();
  return atFront ? (await atFront.focus()).navigate(url) : clients.openWindow(url);
}

/** If this fails, the page subscribes at its next visit. */
async function subscribeAnew(): Promise<void> {
  const { key } = await (await fetch(siteUrl("api/push"))).json();
  const subscription = await registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  await asGuest("POST", "push", subscription);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(show(readNotice(event.data))));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAnew()));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
self.addEventListener("notificationclose", (event) =>
  event.waitUntil(dismiss(event.notification.data)),
);
self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  // The page polls the front page, because a proxy may keep the health check from the public.
  const offline = () => followLanguage().then(() => offlinePage(registration.scope));
  event.respondWith(
    fetch(event.request).then(
      (page) => (SERVER_DOWN.includes(page.status) ? offline() : page),
      offline,
    ),
  );
});

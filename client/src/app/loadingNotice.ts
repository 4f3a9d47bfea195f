/**
 * Says why the app has not started, and loads the page again after a failure. `build/loading.ts`
 * makes this a script of its own, for browsers that cannot parse the app or did not receive it.
 */

import { isBrowserTooOld } from "../platform/support.ts";

declare const TEXTS: Record<string, Record<"slow" | "failed" | "tooOld" | "reload", string>>;

const CHECK_MS = 250;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

function chosenLanguage(): string {
  try {
    return JSON.parse(localStorage.getItem("labyrinth.preferences") ?? "{}").language ?? "";
  } catch {
    return "";
  }
}

function bestLanguage(): string {
  const tags = [chosenLanguage()]
    .concat(navigator.languages)
    .map((wanted) => Object.keys(TEXTS).find((tag) => tag.split("-")[0] === wanted.split("-")[0]));
  return tags.find(Boolean) ?? "en";
}

function say(notice: HTMLElement, state: "slow" | "failed" | "tooOld"): void {
  notice.lang = bestLanguage();
  const texts = TEXTS[notice.lang];
  const [words, button] = [notice.querySelector("p"), notice.querySelector("button")];
  if (!texts || !words || !button) return;
  notice.dataset.state = state;
  words.textContent = texts[state];
  button.textContent = texts.reload;
  button.onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
  if (state === "tooOld") button.remove();
}

/**
 * A browser does not fetch a failed module twice, so only a reload helps. The server must answer
 * first, or the browser's own error page would take this one's place and never try again.
 */
function reloadSoon(): void {
  // The history's entry counts the tries, since it outlasts a reload even if storage is blocked.
  const tries: number = history.state?.loadTries ?? 0;
  history.replaceState(Object.assign({}, history.state, { loadTries: tries + 1 }), "");
  // Chance spreads out the tries of a class that was refused all at once.
  const waitMs = Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS) * (1 + Math.random());
  setTimeout(() => {
    fetch(location.href).then(({ ok }) => (ok ? location.reload() : reloadSoon()), reloadSoon);
  }, waitMs);
}

/** This script may run before or after any other, so it looks at the page instead of listening. */
function watch(): void {
  const notice = document.getElementById("loading");
  if (document.readyState === "loading") setTimeout(watch, CHECK_MS);
  else if (!notice) return;
  else if (isBrowserTooOld()) say(notice, "tooOld");
  else if (document.readyState === "complete" && notice.dataset.app !== "starting") {
    say(notice, "failed");
    reloadSoon();
  } else {
    if (!notice.dataset.state) say(notice, "slow");
    setTimeout(watch, CHECK_MS);
  }
}

watch();

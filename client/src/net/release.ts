/** Reloads the page once the server has been upgraded, since a page speaks only its own release. */

import { signal } from "@preact/signals";
import { isAllSaved, load, save } from "../platform/storage.ts";
import { siteUrl } from "../platform/urls.ts";

const RELOADED = "reloadedFrom";

/** This is true if the page is outdated, and has to leave the reload to the person. */
export const isOutdated = signal(false);

/** The script's file name holds a content hash, so another release's page names a different file. */
export async function checkRelease(): Promise<void> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  if (isOutdated.peek() || !script) return;
  try {
    const page = await fetch(siteUrl(""));
    if (page.ok && !(await page.text()).includes(script)) replacePage(script);
  } catch {
    // The server is unreachable again. The next reconnect repeats the check.
  }
}

function replacePage(script: string): void {
  // A cache may answer a reload with the old page, which must then not reload again.
  const hasTried = load(RELOADED, "sessionStorage") === script;
  save(RELOADED, script, "sessionStorage");
  // What storage has refused, such as a sealed duel choice, would be lost in a reload.
  if (hasTried || !isAllSaved()) isOutdated.value = true;
  else location.reload();
}

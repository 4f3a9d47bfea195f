/** The page's entry point: loads the visitor's language, and then starts the app. */

import { chooseLanguage, loadLanguage } from "../i18n/languages.ts";
import { currentLanguage } from "../i18n/translate.ts";
import { preferences } from "../platform/preferences.ts";
import { isBrowserTooOld } from "../platform/support.ts";
import { applyTheme } from "../platform/theme.ts";
import "../styles/base.css";
import "../styles/boxes.css";
import "../styles/colours.css";
import "../styles/controls.css";
import "../styles/fonts.css";
import "../styles/text.css";
import "./loadingNotice.css";

async function load(): Promise<void> {
  if (!getComputedStyle(document.documentElement).getPropertyValue("--page"))
    throw new Error("The style sheet did not load.");
  applyTheme();
  const { language } = preferences.peek();
  const chosen = chooseLanguage([
    ...(language === "auto" ? [] : [language]),
    ...navigator.languages,
  ]);
  // The language decides the fonts, which can then download at the same time as the catalogue.
  document.documentElement.lang = chosen;
  await loadLanguage(chosen);
  document.documentElement.lang = currentLanguage();
  // The page preloads this module, so it has been downloading at the same time as the catalogue.
  await import("./start.tsx");
}

// `loadingNotice.ts` reloads the page unless it finds this mark.
const notice = document.getElementById("loading");
if (!isBrowserTooOld()) {
  notice?.setAttribute("data-app", "starting");
  load().catch((error) => {
    notice?.removeAttribute("data-app");
    reportError(error);
  });
}

/** Chooses the page's language, and downloads that language's catalogue. */

import { negotiateLanguages } from "@fluent/langneg";
import { setCatalogue } from "./translate.ts";

const DEFAULT_LANGUAGE = "en";
const TIMEOUT_MS = 10_000;

const FILES = import.meta.glob<string>("./locales/*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});
const URLS = new Map(
  Object.entries(FILES).map(([file, url]) => [
    file.slice("./locales/".length, -".ftl".length),
    url,
  ]),
);

/** The tags of all catalogues, with the default first. */
export const LANGUAGES = [...new Set([DEFAULT_LANGUAGE, ...URLS.keys()])];

/** Returns a language's name in that language, such as "Deutsch". */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Returns the best language for the first of the `requested` tags that has a match. */
export function chooseLanguage(requested: readonly string[], available = LANGUAGES): string {
  // The library skips a tag whose region is a number, such as Latin America's `es-419`.
  const tags = requested.map((tag) => tag.replace(/-\d{3}\b/, ""));
  const [best = DEFAULT_LANGUAGE] = negotiateLanguages(tags, available, {
    strategy: "matching",
  });
  return best;
}

async function download(language: string): Promise<void> {
  const response = await fetch(URLS.get(language) ?? "", {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok)
    throw new Error(`The "${language}" catalogue request got status ${response.status}.`);
  setCatalogue(language, await response.text());
}

/** A failed download is tried once more, and then English is. */
export function loadLanguage(language: string): Promise<void> {
  return download(language)
    .catch(() => download(language))
    .catch(() => download(DEFAULT_LANGUAGE));
}

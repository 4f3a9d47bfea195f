/** Reads the catalogues for the steps of the build. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = join(import.meta.dirname, "../src/i18n/locales");

/** Returns each language's tag with the text of its Fluent file. */
export function readCatalogues(): [language: string, source: string][] {
  return readdirSync(LOCALES).map((file) => [
    basename(file, ".ftl"),
    readFileSync(join(LOCALES, file), "utf8"),
  ]);
}

/** Returns a function that formats a catalogue's messages. */
export function textsOf(language: string, source: string) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id: string, args?: Record<string, number>) =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? "", args);
}

/** Reads the catalogues for the steps of the build, and cuts down those that the page loads. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";

const LOCALES = join(import.meta.dirname, "../src/i18n/locales");
/** Link previews, the loading notice and the worker have their own copies of these. */
const NOT_FOR_THE_PAGE = /^(preview|loading|offline)-/;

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

/** Returns a catalogue with only the wanted messages, and without comments. */
export function cutCatalogue(source: string, isWanted: (id: string) => boolean): string {
  const entries = parse(source, { withSpans: false })
    .body.filter((entry) => entry.type === "Message" || entry.type === "Term")
    .filter((entry) => entry.type === "Term" || isWanted(entry.id.name));
  for (const entry of entries) entry.comment = null;
  return serialize(new Resource(entries), {});
}

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    apply: "build",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".ftl?url")) return;
      const path = id.slice(0, -"?url".length);
      const source = cutCatalogue(readFileSync(path, "utf8"), (id) => !NOT_FOR_THE_PAGE.test(id));
      const file = this.emitFile({ type: "asset", name: basename(path), source });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  };
}

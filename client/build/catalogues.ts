/** Reads the catalogues for the steps of the build. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import type { Plugin } from "vite";

const LOCALES = join(import.meta.dirname, "../src/i18n/locales");

/** Returns each language's tag with the text of its Fluent file. */
export function readCatalogues(): [language: string, source: string][] {
  return readdirSync(LOCALES).map((file) => [
    basename(file, ".ftl"),
    readFileSync(join(LOCALES, file), "utf8"),
  ]);
}

/** Returns a catalogue with only the messages whose ids are wanted, and without comments. */
export function excerpt(source: string, isWanted: (id: string) => boolean): string {
  const entries = parse(source, {}).body.filter(
    (each) => each instanceof Message || each instanceof Term,
  );
  for (const entry of entries) entry.comment = null;
  return serialize(new Resource(entries.filter(({ id }) => isWanted(id.name))), {});
}

/** Leaves out of the page's catalogues what only link previews, the loader and the worker use. */
export function pageCatalogues(): Plugin {
  const isForPage = (id: string) => !/^(preview|loading|offline)-/.test(id);
  return {
    name: "page-catalogues",
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "asset" && file.fileName.endsWith(".ftl"))
          file.source = excerpt(Buffer.from(file.source).toString(), isForPage);
      }
    },
  };
}

/** Returns a function that formats a catalogue's messages. */
export function textsOf(language: string, source: string) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id: string, args?: Record<string, number>) =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? "", args);
}

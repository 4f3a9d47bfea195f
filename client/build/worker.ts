/** Builds the service worker as one file, `worker.js`, with its messages in every language. */

import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";
import { readCatalogues } from "./catalogues.ts";
import { buildScript } from "./script.ts";

const WORKERS_MESSAGES = new RegExp(
  "^((notices|callOff|callOffBy|forfeitOwn|offline)-.*|title|listLocale|table-deleted|" +
    "result-reasons-called_off|tournament-(called|ended)|waiting-declined)$",
);

function messagesOf(source: string): string {
  const { body } = parse(source, {});
  const used = body.filter(
    (each) => each instanceof Message && WORKERS_MESSAGES.test(each.id.name),
  );
  return serialize(new Resource(used), {});
}

export function worker(): Plugin {
  return {
    name: "worker",
    async generateBundle() {
      const catalogues = readCatalogues().map(([tag, source]) => [tag, messagesOf(source)]);
      const define = { CATALOGUES: JSON.stringify(Object.fromEntries(catalogues)) };
      const { target } = this.environment.config.build;
      const source = await buildScript("worker/worker.ts", define, target);
      this.emitFile({ type: "asset", fileName: "worker.js", source });
    },
  };
}

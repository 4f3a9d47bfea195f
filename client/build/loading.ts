/** Builds the script of the loading notice, and writes the notice's English into the page. */

import type { Plugin } from "vite";
import { OLDEST_BROWSERS } from "../src/platform/support.ts";
import { readCatalogues, textsOf } from "./catalogues.ts";
import { buildScript } from "./script.ts";

function noticeTexts(language: string, source: string) {
  const text = textsOf(language, source);
  const browsers = text("loading-browsers", OLDEST_BROWSERS);
  return {
    slow: text("loading-slow"),
    failed: text("loading-failed"),
    tooOld: `${text("loading-tooOld")} ${browsers}`,
    reload: text("connection-reload"),
    browsers,
  };
}

export function loading(): Plugin {
  const texts = Object.fromEntries(
    readCatalogues().map(([tag, source]) => [tag, noticeTexts(tag, source)]),
  );
  let fileName: string | undefined;
  return {
    name: "loading",
    async renderStart() {
      const used = JSON.stringify(texts, (key, value) => (key === "browsers" ? undefined : value));
      // No older syntax can be asked for. A browser from before 2016 shows the page's own words.
      const source = await buildScript("app/loadingNotice.ts", { TEXTS: used }, "es2015");
      fileName = this.getFileName(this.emitFile({ type: "asset", name: "loading.js", source }));
    },
    transformIndexHtml: (html) => ({
      html: html.replace("{loading}", `${texts.en?.slow} ${texts.en?.browsers}`),
      tags: fileName
        ? [{ tag: "script", attrs: { async: true, src: `./${fileName}` }, injectTo: "head" }]
        : [],
    }),
  };
}

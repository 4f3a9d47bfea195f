/** Gives each style file the breakpoints, and puts it into the cascade layer of its folder. */

import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "vite";

const SOURCE = join(import.meta.dirname, "../src");
const BREAKPOINTS = join(SOURCE, "styles/breakpoints.css");
/** A rule in a later folder outranks every rule in an earlier one. */
const LAYERS = ["styles", "ui", "board", "table", "features", "app"];

export function styles(): Plugin {
  return {
    name: "styles",
    enforce: "pre",
    config: () => ({
      css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
      build: { cssCodeSplit: false },
    }),
    transform(code, id) {
      if (!id.endsWith(".css")) return;
      const [layer = ""] = relative(SOURCE, id).split(sep);
      if (!LAYERS.includes(layer)) this.error(`Styles belong in one of ${LAYERS.join(", ")}.`);
      this.addWatchFile(BREAKPOINTS);
      // Every file states the order, because any of them may come first in the sheet.
      return `@layer ${LAYERS}; @layer ${layer} { ${code} } ${readFileSync(BREAKPOINTS, "utf8")}`;
    },
  };
}

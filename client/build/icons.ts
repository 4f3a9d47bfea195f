/** Serves `virtual:icons`: the path data of just those game-icons.net pictures that we use. */

import { createRequire } from "node:module";
import svgpath from "svgpath";
import type { Plugin } from "vite";
import { ICON_SOURCES } from "../src/ui/pictures/iconSources.ts";

const ID = "virtual:icons";

export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return;
      const all = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;
      const paths = Object.entries(ICON_SOURCES).map(([name, source]) => {
        const path = / d="([^"]+)"/.exec(all[source]?.body ?? "")?.[1];
        if (!path) throw new Error(`The game-icons set has no single-path icon named "${source}".`);
        // An icon is 512 units wide. Rounding absolute positions keeps errors from adding up.
        return [name, svgpath(path).abs().round(0).rel().toString()];
      });
      return `export default ${JSON.stringify(Object.fromEntries(paths))}`;
    },
  };
}

/** Makes the page preload the app, so that it downloads alongside its catalogue. */

import type { Plugin } from "vite";

export function preload(): Plugin {
  return {
    name: "preload",
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter((file) => file.type === "chunk" && file.name === "start")
        .map(({ fileName }) => ({
          tag: "link",
          attrs: { rel: "modulepreload", crossorigin: true, href: `./${fileName}` },
          injectTo: "head",
        })),
  };
}

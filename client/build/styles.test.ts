/** Keeps the styles on the named colours and breakpoints, and free of rules that nothing uses. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const PATHS = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
const withoutComments = (path: string) =>
  readFileSync(join(SOURCE, path), "utf8").replace(/\/\*.*?\*\//gs, "");
const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);

const sheets = PATHS.filter((path) => path.endsWith(".css")).map((path) => ({
  path,
  css: withoutComments(path).replace(/url\(.*?\)/g, ""),
}));
const styles = sheets.map(({ css }) => css).join("\n");
// Classes are set only in components, and in the one module that adds a class by hand.
const code = PATHS.filter((path) => /\.tsx$|effects\.ts$/.test(path))
  .map(withoutComments)
  .join("\n");
const wordsInStrings = new Set(
  all(code, /"[^"\n]*"|`[^`]*`/g).flatMap((text) => text.split(/[^\w-]+/)),
);

function looseColours(css: string): string[] {
  const written = all(css, /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(/gi);
  const named = all(
    css,
    /(?<![\w-])(?:white|black|gr[ae]y|red|green|blue|yellow|orange|purple|gold|silver)(?![\w-])/g,
  );
  return [...written, ...named];
}

function looseBreakpoints(css: string): string[] {
  return all(css, /@media[^{]*(?:width|height|aspect-ratio)[^{]*/g);
}

function unusedClasses(css: string): string[] {
  // A class such as `won-troll` is put together as `won-${group}`.
  const prefixes = all(code, /class=\{[^`\n]*`([\w-]+-)\$/g);
  const isUsed = (name: string) =>
    wordsInStrings.has(name) || prefixes.includes(name.replace(/\w+$/, ""));
  return all(css, /\.([a-z][\w-]*)/g).filter((name) => !isUsed(name));
}

function unknownNames(css: string): string[] {
  const isDefined = (name: string) =>
    styles.includes(`${name}:`) || styles.includes(`media ${name} `) || code.includes(`"${name}"`);
  return all(css, /\((--[\w-]+)\)/g).filter((name) => !isDefined(name));
}

test.each([
  ["loose colour", looseColours, "a { color: #fff; background: rgb(0 0 0); fill: red }", 3],
  ["loose breakpoint", looseBreakpoints, "@media (--low) and (width < 30rem) {}", 1],
  ["unused class", unusedClasses, ".panel > .unheard-of, .unheard {}", 2],
  ["undefined name", unknownNames, "@media (--unheard-of) { a { color: var(--unheard-of) } }", 2],
])("the styles have no %s", (_, find, sample, faultsInSample) => {
  expect(find(sample)).toHaveLength(faultsInSample);
  const faults = sheets
    .filter(({ path }) => find !== looseColours || basename(path) !== "colours.css")
    .flatMap(({ path, css }) => find(css).map((fault) => `${path}: ${fault}`));
  expect(faults).toEqual([]);
});

test("every custom property and breakpoint is used", () => {
  const defined = [...all(styles, /(--[\w-]+):/g), ...all(styles, /@custom-media (\S+)/g)];
  expect(defined.filter((name) => !styles.includes(`(${name}`))).toEqual([]);
});

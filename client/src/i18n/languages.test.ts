/** Tests choosing a language, loading its catalogue and formatting its grammar. */

import { afterEach, expect, test, vi } from "vitest";
import { chooseLanguage, languageName, loadLanguage } from "./languages.ts";
import { cardName } from "./names.ts";
import { currentLanguage, setCatalogue, t } from "./translate.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [["de"], "de"],
  [["de-AT", "en"], "de"],
  [["fr", "en-US", "de"], "en"],
  [["pt-br"], "pt-BR"],
  [["pt"], "pt-BR"],
  [["pt-PT"], "pt-PT"],
  [["not a tag", "fr"], "en"],
  [[], "en"],
])("the tags %j get %s", (requested, language) => {
  expect(chooseLanguage(requested, ["en", "de", "pt-BR", "pt-PT"])).toBe(language);
});

test.each([
  ["pt", "pt-BR"],
  ["pt-PT", "pt-BR"],
  ["pt-br", "pt-BR"],
  ["es-419", "es"],
  ["es-MX", "es"],
])("a browser that prefers %s to English gets the %s catalogue", (tag, language) => {
  expect(chooseLanguage([tag, "en"])).toBe(language);
});

test("a language is named in its own words", () => {
  expect(["en", "de", "pl"].map(languageName)).toEqual(["English", "Deutsch", "Polski"]);
});

test.each([
  [200, "de", 1],
  [404, "en", 3],
])(
  "if the German catalogue has status %i, the language is %s",
  async (status, language, requests) => {
    const fetch = vi.fn(
      async (url) => new Response("close = x", { status: url.includes("de.ftl") ? status : 200 }),
    );
    vi.stubGlobal("fetch", fetch);
    await loadLanguage("de");
    expect([currentLanguage(), t("close"), fetch.mock.calls.length]).toEqual([
      language,
      "x",
      requests,
    ]);
  },
);

test("a catalogue chooses its own plurals, cases and list words", () => {
  setCatalogue(
    "pl",
    `
cards-treasure-2 = { $form ->
  [biernik] koronę
 *[plain] korona
}
cards-creature-2 = { $form ->
  [biernik] smoka
 *[plain] smok
}
log-duelWon = { $name } bierze { LIST($cards, form: "biernik") }.
options-rounds = { $count } { $count ->
  [one] runda
  [few] rundy
 *[many] rund
}`,
  );
  const cards = ["treasure-2", "creature-2"].map(cardName);
  expect(t("log-duelWon", { name: "Ola", cards })).toBe("Ola bierze koronę i smoka.");
  expect([1, 22, 25].map((count) => t("options-rounds", { count }))).toEqual([
    "1 runda",
    "22 rundy",
    "25 rund",
  ]);
});

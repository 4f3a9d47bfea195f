/** Tests telling apart players of one name. */

import { expect, test } from "vitest";
import { SEATING_ORDER } from "../protocol/constants.generated.ts";
import { distinctName, nameOf } from "./names.ts";
import { setCatalogue } from "./translate.ts";

setCatalogue(
  "en",
  `
colours-red = Red
colours-yellow = Yellow
colours-blue = Blue
names-withColour = { $name } ({ $colour })
table-deleted = Deleted player`,
);

test.each([
  ["Ann|Bob", "Ann|Bob"],
  ["Ann|Bob|Ann", "Ann (Red)|Bob|Ann (Blue)"],
  ["ann|ANN", "ann (Red)|ANN (Yellow)"],
  ["Strauß|STRAUSS", "Strauß (Red)|STRAUSS (Yellow)"],
  ["Ann Lee|AnnLee", "Ann Lee (Red)|AnnLee (Yellow)"],
  ["|Bob", "Deleted player|Bob"],
  ["|", "Deleted player (Red)|Deleted player (Yellow)"],
  ["|Deleted player", "Deleted player (Red)|Deleted player (Yellow)"],
  ["Ann|Ann|Ann (Red)", "Ann (Red)|Ann (Yellow)|Ann (Red) (Blue)"],
])("%s are shown as %s", (names, shown) => {
  const players = names.split("|").map((name, n) => ({ seat: SEATING_ORDER[n], name }));
  expect(players.map(({ seat }) => distinctName(players, seat)).join("|")).toBe(shown);
});

test("a person is told apart from a bot of the same name", () => {
  const players = { red: { name: "Ariadne", id: "a" }, blue: { name: "Ariadne", bot: "easy" } };
  expect(nameOf({ players }, "red")).toBe("Ariadne (Red)");
});

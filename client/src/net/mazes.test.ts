/** Tests how a table's maze is loaded. */

import { expect, test, vi } from "vitest";
import { fakeFetch, installFakeBrowser } from "./fakeBrowser.ts";
import { MazeLoader } from "./mazes.ts";

installFakeBrowser();

test("a maze is asked for again until its table closes, even during a request", async () => {
  fakeFetch.mockRejectedValue(new TypeError("The connection was refused."));
  const loader = new MazeLoader();
  loader.want(1);
  await vi.advanceTimersByTimeAsync(0);
  vi.advanceTimersToNextTimer();
  loader.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fakeFetch).toHaveBeenCalledTimes(2);
});

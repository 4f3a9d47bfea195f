/** Builds a script that stands apart from the app, as one file that is not a module. */

import { join } from "node:path";
import { build } from "vite";

/** `entry` is a path in `src/`, and `define` gives the source of each of its constants. */
export async function buildScript(
  entry: string,
  define: Record<string, string>,
  target: string | string[] | false,
): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    define,
    build: {
      write: false,
      target,
      lib: { entry: join(import.meta.dirname, "../src", entry), formats: ["iife"], name: "script" },
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`Building ${entry} gave no script.`);
  return result.output[0].code;
}

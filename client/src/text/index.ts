/** The text of every screen, in the language in use. */
import { en } from "./en.ts";

export type Catalogue = typeof en;

export const text: Catalogue = en;

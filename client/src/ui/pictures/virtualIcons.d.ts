/** Declares the module that `build/icons.ts` generates. */

declare module "virtual:icons" {
  /** SVG path data in a box of 512 by 512, by the names in `iconSources.ts`. */
  const paths: Record<string, string>;
  export default paths;
}

/** Defines the colours and shapes that the board and the panels share. */

import type { CardKind } from "../../model/state.ts";
import type { Colour } from "../../protocol/generated.ts";

export const SEAT_COLOURS: Record<Colour, string> = {
  red: "#e5433b",
  blue: "#2f7df0",
  yellow: "#f6c62e",
  green: "#27b26b",
};

/** SVG paths around the origin, of radius about 1. Pieces differ by shape as well as colour. */
export const SEAT_SHAPES: Record<Colour, string> = {
  red: "M0-1.1 1.05.8H-1.05Z",
  blue: "M0-1.1 1.05 0 0 1.1-1.05 0Z",
  yellow: "M0-.9A.9.9 0 1 1 0 .9.9.9 0 1 1 0-.9Z",
  green: "M0-1 .98-.28.6.88H-.6L-.98-.28Z",
};

export const CARD_COLOURS: Record<CardKind, string> = {
  troll: "#2c6e35",
  treasure: "#9c5d06",
  creature: "#6a3ca5",
};

/** The floors are middle tones, so that walls are much darker and the light is much brighter. */
export const RING_COLOURS = ["#27a597", "#6288ea", "#bb6bd0"] as const;
export const STONE = "#bd9f78";
export const WALL = "#1c1030";
export const DOOR = "#ffd083";
export const GOLD = "#f5cf6b";

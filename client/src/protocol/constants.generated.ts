// Generated from labyrinth.web.shared_constants by scripts/generate-types. Do not edit.
export const GUEST_MS = 63072000000 as const;
export const PHRASES = ["hello", "good_luck", "nice_move", "oops", "so_close", "one_moment", "thanks", "good_game"] as const;
export const REPORT_REASONS = ["name", "pestering", "stalling", "cheating"] as const;
export const TRANSFER_SECONDS = 600 as const;

"""What may be a person's name."""

import unicodedata

import regex

from labyrinth.rules.refusal import RefusedError

LONGEST_NAME = 24
_MOST_CODE_POINTS_IN_A_CHARACTER = 16  # The longest emoji has 10.
# Joiners and emoji tags are format characters too, but real names and flags need them.
_FORBIDDEN = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060-\u2064\ufeff]",
)
_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]")


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip()
    if _FORBIDDEN.search(name):
        raise RefusedError("bad_name", "A name cannot hold control or invisible characters.")
    characters = regex.findall(r"\X", name)
    if not _VISIBLE.search(name) or len(characters) > LONGEST_NAME:
        raise RefusedError("bad_name", f"A name has 1 to {LONGEST_NAME} characters.")
    if max(map(len, characters)) > _MOST_CODE_POINTS_IN_A_CHARACTER:
        raise RefusedError("bad_name", "A character of that name has too many marks on it.")
    return name

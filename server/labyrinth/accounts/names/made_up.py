"""Makes up names from the words in `made_up.toml`, and recognises the names that it can make."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

import msgspec

from labyrinth.store.accounts.guests import NameKind


class _Words(msgspec.Struct):
    person: str
    tournament: str
    adjectives: str
    animals: list[str]


@dataclass(frozen=True)
class Language:
    people: tuple[str, ...]
    tournament_pattern: str

    def tournament(self, person: str) -> str:
        return self.tournament_pattern.format(name=person)


def _language(words: _Words) -> Language:
    adjectives = [adjective.split("/") for adjective in words.adjectives.split()]
    people = (
        words.person.format(adjective=forms[gender if forms[1:] else 0], animal=animal)
        for gender, animals in enumerate(words.animals)
        for animal in animals.split()
        for forms in adjectives
    )
    return Language(tuple(people), words.tournament)


_TABLES = tomllib.loads((files(__package__) / "made_up.toml").read_text("utf-8"))
LANGUAGES = {tag: _language(msgspec.convert(table, _Words)) for tag, table in _TABLES.items()}
_PEOPLE = frozenset(name for language in LANGUAGES.values() for name in language.people)


def is_made_up(name: str, kind: NameKind) -> bool:
    if kind == "person":
        return name in _PEOPLE
    frames = (language.tournament_pattern.split("{name}") for language in LANGUAGES.values())
    return any(name.removeprefix(start).removesuffix(end) in _PEOPLE for start, end in frames)

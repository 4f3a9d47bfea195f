"""`python -m labyrinth.bots.models > server/labyrinth/bots/models/tables.json` solves them anew."""

from labyrinth.bots.models.race import odds_table
from labyrinth.bots.models.scramble import claims_table


def _lines(rows: list[tuple[list[int], float]]) -> str:
    return ",\n".join(f"[{counts}, {value}]" for counts, value in rows)


print(f'{{"odds": [\n{_lines(odds_table())}\n], "claims": [\n{_lines(claims_table())}\n]}}')

import sys

import pytest

pytestmark = pytest.mark.extended


async def test_a_small_run_reports_the_seating_and_a_whole_tournament(processes):
    status, output = await processes.run(
        "-m", "bench.tournament", "--entrants", 5, command=sys.executable
    )
    rows = [line.split("|")[1].strip() for line in output.splitlines() if line.startswith("| ")]
    assert (status, rows) == (0, ["Seats", "2", "3", "4", "Entrants", "5"]), output

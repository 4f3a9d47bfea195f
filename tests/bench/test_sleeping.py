import sys

import pytest

pytestmark = pytest.mark.extended


async def test_a_small_run_reports_an_empty_store_and_one_with_all_its_games(processes):
    arguments = "-m", "bench.sleeping", "--games", 25, "--seconds", 1
    status, output = await processes.run(*arguments, command=sys.executable)
    rows = [line.split("|")[1].strip() for line in output.splitlines() if line.startswith("|")]
    assert (status, rows[2:]) == (0, ["0", "25"]), output

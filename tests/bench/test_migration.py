import sys

import pytest

pytestmark = pytest.mark.extended


async def test_a_small_run_migrates_the_games_of_each_earlier_format(processes):
    status, output = await processes.run(
        "-m", "bench.migration", "--games", 5, command=sys.executable
    )
    assert (status, "| 1 | 5 |" in output, "| 2 | 5 |" in output) == (0, True, True), output

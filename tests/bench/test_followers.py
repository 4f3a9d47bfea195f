import sys

import pytest

pytestmark = pytest.mark.extended


async def test_a_small_run_reports_each_case_and_who_was_told(processes):
    arguments = "-m", "bench.followers", "--tables", 2, "--moves", 8
    _, output = await processes.run(*arguments, command=sys.executable)
    told = [line.split("|")[5] for line in output.splitlines() if "µs" in line]
    assert [float(each) > 0 for each in told] == [False, False, True, True, False, True], output

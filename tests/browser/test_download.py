"""What a visitor downloads before their first move stays within its budget, in every language."""

import pytest

from bench.client import MOST_KILOBYTES, measure_download
from tests.browser.layout.conftest import LANGUAGES

pytestmark = pytest.mark.extended


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_download_is_within_its_budget(world, visit, language):
    person = await visit(locale=language)
    kilobytes, foreign_requests = await measure_download(person.page, world.site.url)
    print(f"{language}: {kilobytes:.0f} kB")
    assert 0 < kilobytes < MOST_KILOBYTES
    assert foreign_requests == 0

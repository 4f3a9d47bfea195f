"""Notices fit over a page, in a dialog, over a game and in their list, with the longest names."""

from tests.browser.lobby.test_inbox import win_in_absence
from tests.support.clients import bearer
from tests.support.inspection import LONGEST_NAMES


async def test_the_inbox_fits(world, walk):
    person, site = walk.person, world.site
    own, rival = [await site.guest(name) for name in LONGEST_NAMES[:2]]
    for _ in range(2):
        code = await win_in_absence(world, own, rival)
    await person.open_as(own)
    await walk.stop("news", ".notice .more")
    await walk.press("button.tile")
    await site.http.post(f"/api/players/{own['id']}/challenge", json={}, headers=bearer(rival))
    await walk.stop("urgent in a dialog", "dialog .notice .primary")
    await walk.press(".notice .more")
    await walk.stop("list", ".inbox li:nth-child(3)")
    await person.open(f"r/{code}")
    await walk.stop("over a game", "#app:has(.board) .notice .primary")
    walk.end()

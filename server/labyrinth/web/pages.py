"""The built client: one page for every screen, and its assets."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

_BUILT = Path(__file__).with_name("static")
_SCREENS = ("/", "/r/{code}", "/p/{id}", "/me", "/leaders", "/watch")


def page_routes() -> list[BaseRoute]:
    html = (_BUILT / "index.html").read_text(encoding="utf-8")

    async def page(request: Request) -> Response:
        # A relative base finds the site's root under whatever prefix a proxy has given it.
        root = "../" * (request.url.path.count("/") - 1) or "./"
        based = html.replace('<base href="./"', f'<base href="{root}"')
        return HTMLResponse(based, headers={"cache-control": "no-cache"})

    return [
        *(Route(path, page) for path in _SCREENS),
        Mount("/assets", StaticFiles(directory=_BUILT / "assets")),
    ]

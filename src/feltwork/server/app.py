"""Puts the routes together."""

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from feltwork.errors import FeltworkError, InputError, NotFoundError, UnknownPlayerError
from feltwork.room import Room
from feltwork.server import player_routes, status_routes, table_routes, table_socket
from feltwork.server.calls import answer
from feltwork.server.site import Site

_ROUTERS = (
    table_socket.router,
    player_routes.router,
    table_routes.router,
    status_routes.router,
)
_STATUSES = ((NotFoundError, 404), (UnknownPlayerError, 401), (InputError, 400), (FeltworkError, 503))


def create_app(room: Room, site: Site) -> FastAPI:
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(openapi_url=None)
    app.state.room, app.state.site = room, site
    for router in _ROUTERS:
        app.include_router(router)
    app.exception_handler(FeltworkError)(_explain)
    app.exception_handler(HTTPException)(_explain_http)
    return app


async def _explain(request: Request, error: FeltworkError) -> Response:
    status = next(status for kind, status in _STATUSES if isinstance(error, kind))
    return answer({"code": error.code, "message": error.message}, status)


async def _explain_http(request: Request, error: HTTPException) -> Response:
    code = "not_found" if error.status_code == 404 else "bad_request"
    return answer({"code": code, "message": f"{error.detail}. Check the address."}, error.status_code)

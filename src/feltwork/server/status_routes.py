"""The server about itself."""

import asyncio

from fastapi import APIRouter, Request, Response

from feltwork.protocol import ServerInfo
from feltwork.server.calls import answer, room_of, site_of

router = APIRouter()


@router.get("/health")
async def health(request: Request) -> Response:
    await asyncio.to_thread(room_of(request).store.database.check)
    return answer({"status": "ok"})


@router.get("/api/server")
async def server_info(request: Request) -> Response:
    site = site_of(request)
    return answer(ServerInfo(room_of(request).store.database.id, site.url, site.loopback_only))

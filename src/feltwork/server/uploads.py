"""Writes the files of a request's body to disk as they arrive."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import ClassVar

import msgspec
from starlette.requests import Request

from feltwork.calls.registry import Upload
from feltwork.errors import InputError, LimitError
from feltwork.history.sources import check_size, scratch_folder
from feltwork.protocol.history import FILES_TYPE, MAX_IMPORT_BYTES, File, Manifest

_LONGEST_MANIFEST = 16 << 20
_PIECE_BYTES = 1 << 20
_MOST_KEPT = 4 * MAX_IMPORT_BYTES  # of all the uploads that are under way


@asynccontextmanager
async def receiving(request: Request) -> AsyncIterator[Upload]:
    """A body of any other type than `FILES_TYPE` is one file."""
    has_manifest = request.headers.get("content-type") == FILES_TYPE
    check_size(int(request.headers.get("content-length", 0)) - _LONGEST_MANIFEST * has_manifest)
    with scratch_folder() as folder, closing(_Body(request)) as body:
        if not has_manifest:
            size = await body.save(folder / "0", None)
            yield Upload([File("file", size, str(folder / "0"))])
            return
        manifest = await body.manifest()
        check_size(sum(file.size for file in manifest.files), len(manifest.files))
        files = [File(file.name, file.size, str(folder / str(at))) for at, file in enumerate(manifest.files)]
        for file in files:
            if await body.save(Path(file.path), file.size) != file.size:
                raise InputError("The files did not arrive whole. Choose them again.")
        await body.save(folder / "rest", None)  # to the body's end, after which a hang-up can be heard
        yield Upload(files, manifest.me, manifest.zone)


class _Body:
    _open: ClassVar[set["_Body"]] = set()

    def __init__(self, request: Request) -> None:
        self._pieces, self._held, self._received = request.stream(), bytearray(), 0
        self._open.add(self)

    def close(self) -> None:
        self._open.remove(self)

    async def manifest(self) -> Manifest:
        searched = 0
        while (end := self._held.find(b"\n", searched)) < 0 and len(self._held) < _LONGEST_MANIFEST:
            searched = len(self._held)
            if not await self._more():
                break
        try:
            manifest = msgspec.json.decode(self._held[: max(end, 0)], type=Manifest)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise InputError("The body must begin with a line of JSON that lists its files.") from None
        del self._held[: end + 1]
        self._received = len(self._held)
        return manifest

    async def save(self, path: Path, size: int | None) -> int:
        """So many bytes, or else all that are left. Returns how many there were."""
        saved = 0
        while True:
            wanted = _PIECE_BYTES if size is None else min(_PIECE_BYTES, size - saved)
            while len(self._held) < wanted and await self._more():
                pass
            piece = self._held[:wanted]
            del self._held[:wanted]
            await asyncio.to_thread(_append, path, piece)
            saved += len(piece)
            if len(piece) < _PIECE_BYTES:
                return saved

    async def _more(self) -> bool:
        piece = await anext(self._pieces, None)
        self._held += piece or b""
        self._received += len(piece or b"")
        check_size(self._received)
        if sum(body._received for body in self._open) > _MOST_KEPT:
            raise LimitError("The server is busy with other imports. Try again in a few minutes.")
        return piece is not None


def _append(path: Path, piece: bytearray) -> None:
    with path.open("ab") as file:
        file.write(piece)

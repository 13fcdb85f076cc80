"""The files that a report's fields take in, and that its links write out."""

from base64 import b64encode
from pathlib import Path

from feltwork.client.interface import Client
from feltwork.files import read_bytes, reading
from feltwork.protocol.documents import Link
from feltwork.protocol.forms import MAX_FILE_BYTES
from feltwork.saving import saving


def file_as_value(path: str | Path) -> str:
    with reading(path) as file:
        return b64encode(read_bytes(file, Path(path).name, MAX_FILE_BYTES)).decode()


async def save_link(client: Client, link: Link, path: Path, *, replace: bool) -> list[str]:
    """Returns what there is to tell besides the place, such as rounds that were left out."""
    if link.export:
        return await client.history.export(link.export, path, replace=replace)
    with saving(path, replace=replace) as file:
        file.write(link.content.encode())
    return []

"""The token that this computer keeps for each server that it has played on."""

import hashlib
from pathlib import Path

from feltwork.errors import StoreError
from feltwork.store import data_folder

_FORMAT = "1"


def _path(server: str, store_id: str) -> Path:
    # The address is part of the name, so that no server can claim another's token by copying its id.
    return data_folder() / "tokens" / hashlib.sha256(f"{server} {store_id}".encode()).hexdigest()[:32]


def saved_token(server: str, store_id: str) -> str | None:
    try:
        format, _, token = _path(server, store_id).read_text("ascii").strip().partition(" ")
    except (OSError, UnicodeError):
        return None
    return token if format == _FORMAT and token.isprintable() else None


def save_token(server: str, store_id: str, token: str) -> None:
    path = _path(server, store_id)
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        path.write_text(f"{_FORMAT} {token}\n", "ascii")
    except OSError as error:
        raise StoreError(
            f"Cannot write to {path.parent}: {error.strerror}. Set FELTWORK_HOME to a writable folder."
        ) from None

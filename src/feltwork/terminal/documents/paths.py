"""A path as it is typed, or as a terminal writes it when files are dragged in."""

import os
import shlex
from contextlib import suppress
from urllib.parse import urlsplit
from urllib.request import url2pathname

_QUOTES = "'\""


def paths_in(typed: str) -> list[str]:
    """Dragged files come in quotes, with backslashes before their spaces, or as `file:` addresses."""
    whole = _plain(typed)
    with suppress(ValueError):  # a lone quote, which is then part of a name
        several = [_plain(word) for word in shlex.split(typed, posix=os.name != "nt")]
        if several and not _exists(whole) and all(map(_exists, several)):
            return several
    return [whole]


def path_in(typed: str) -> str:
    return paths[0] if len(paths := paths_in(typed)) == 1 else typed


def _plain(word: str) -> str:
    word = word.strip(_QUOTES)
    return url2pathname(urlsplit(word).path) if word.startswith("file:///") else word


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111  (these never raise)

"""Reads the text files that people hand to a command."""

import sys

from feltwork.errors import InputError
from feltwork.files import decode_text, reading

_MOST_BYTES = 2**28  # the records of about a million rounds


def read_text(path: str) -> str:
    """The file's text with plain line ends; `-` is standard input."""
    name = "The input" if path == "-" else path
    if path == "-":
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    else:
        with reading(path) as file:
            data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{name} is too large. Give a file of at most {_MOST_BYTES >> 20} MB.", "too_large")
    return decode_text(data, name).replace("\r\n", "\n").replace("\r", "\n")

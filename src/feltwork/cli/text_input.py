"""Reads the text files that people hand to a command."""

import sys

from feltwork.files import decode_text, reading


def read_text(path: str) -> str:
    """The file's text with plain line ends; `-` is standard input."""
    if path == "-":
        data = sys.stdin.buffer.read()
    else:
        with reading(path) as file:
            data = file.read()
    return decode_text(data, "The input" if path == "-" else path).replace("\r\n", "\n").replace("\r", "\n")

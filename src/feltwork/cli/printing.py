"""An answer on the standard output, and a progress bar beside it. Rich is loaded only to draw them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from feltwork.protocol.documents import Block, Document


def print_json(answer: object) -> None:
    from feltwork.protocol import encode

    print(encode(answer).decode())


def print_document(document: "Document", *more: "Block") -> None:
    from msgspec.structs import replace

    from feltwork.terminal.documents import printing

    printing.print_document(replace(document, blocks=[*document.blocks, *more]))


@contextmanager
def progress_bar(first_words: str = "Getting ready") -> Iterator[Callable[..., None]]:
    """Gives a function to call with the share that is done, and any words for it. A pipe gets no bar."""
    if not sys.stderr.isatty():
        yield lambda share, text="": None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_interactive) as bar:
        task = bar.add_task(first_words, total=None)
        yield lambda share, text="Working": bar.update(task, total=1, completed=share, description=text)

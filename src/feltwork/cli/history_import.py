"""What `feltwork history import` asks and prints."""

import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from feltwork.cli.printing import progress_bar
from feltwork.display.past_rounds import chosen_name
from feltwork.errors import InputError
from feltwork.history import History
from feltwork.history.heroes import NO_HERO, who_text
from feltwork.history.import_summary import NAMED_IN_TEXT
from feltwork.history.sources import check_size, files_at, scratch_folder
from feltwork.protocol.history import WHO_QUESTION, File, Imported

_PIECE_BYTES = 1 << 20


def import_asking(history: History, paths: Sequence[str], me: str) -> Imported:
    with scratch_folder() as folder:
        files = files_at([_saved_input(folder) if path == "-" else path for path in paths])
        imported = _with_progress(history, files, me or (None if sys.stdin.isatty() else ""))
        if (names := imported.candidates) and sys.stdin.isatty():
            print(*[f"{place}. {name}" for place, name in enumerate(names, 1)], sep="\n", file=sys.stderr)
            question = f"{WHO_QUESTION} A number, a name, or nothing to leave them out"
            me = chosen_name(typer.prompt(question, "", show_default=False, err=True), names)
            imported = _with_progress(history, files, me)
    if imported.candidates and not (imported.added or imported.known):
        raise InputError(f"{NO_HERO} Add --me NAME. {who_text(imported.candidates)}", "no_hero")
    return imported


def _saved_input(folder: Path) -> Path:
    with (path := folder / "standard input").open("ab") as file:
        while piece := sys.stdin.buffer.read(_PIECE_BYTES):
            file.write(piece)
            check_size(file.tell())
    return path


def _with_progress(history: History, files: Sequence[File], me: str | None) -> Imported:
    with progress_bar() as show:
        return history.import_files(files, me, lambda step: show(step.share, step.text))


def print_imported(imported: Imported) -> None:
    print(imported.text)
    for left_out in imported.left_out:
        if left_out.names[NAMED_IN_TEXT:]:
            print(f"\n{left_out.reason}", *left_out.names, sep="\n  ")
    if imported.candidates:
        print(f"To bring in the rest, add --me NAME. {who_text(imported.candidates)}")
    if imported.number and sys.stdout.isatty():
        print(f"To take them out again: feltwork history imports --take-out {imported.number}")

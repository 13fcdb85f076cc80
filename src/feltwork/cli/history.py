"""`feltwork history`."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.asking import ForceFlag, confirm, may_replace
from feltwork.cli.options import DB_VARIABLE, DbFlag, JsonFlag
from feltwork.cli.printing import print_document, print_json
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.history import History

app = typer.Typer(rich_markup_mode=None)

_AFTER_A_WIPE = "To bring them back: feltwork history undo\nTo erase them for good: feltwork history erase"
_YesFlag = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


@app.callback(invoke_without_command=True)
def _show_unless_told(context: typer.Context) -> None:
    """Show, review, export, import or wipe your rounds."""
    if context.invoked_subcommand is None:
        show(db=os.environ.get(DB_VARIABLE))


@contextmanager
def _open_history(db: str | None) -> "Iterator[History]":
    """That of this computer's own player."""
    from feltwork.history import History
    from feltwork.store import Store

    with closing(Store(db)) as store:
        yield History(store, store.players.local().id)


@app.command()
def show(
    number: Annotated[int | None, typer.Argument(help="Step through this round.")] = None,
    page: Annotated[int | None, typer.Option(min=1, help="1 holds the newest rounds.")] = None,
    size: Annotated[int | None, typer.Option(min=1, help="Rounds a page; 20 unless you say.")] = None,
    as_json: JsonFlag = False,
    db: DbFlag = None,
) -> None:
    """List your rounds with their totals, or step through one."""
    from feltwork.cli import history_text
    from feltwork.protocol import encode
    from feltwork.protocol.history import PAGE_SIZE

    with _open_history(db) as history:
        if number is not None and as_json:
            _write_out([encode(history.round(number)), b"\n"])
        elif number is not None:
            history_text.print_steps(history.round(number))
        elif as_json and page is None and size is None:
            _write_out(history_text.json_list(history.rounds()))
        elif as_json:
            _write_out(history_text.json_list(history.page(page or 1, size or PAGE_SIZE).rounds[::-1]))
        else:
            history_text.print_page(history.page(page or 1, size or PAGE_SIZE), history.totals())


@app.command()
def review(
    poker: Annotated[bool, typer.Option("--poker", help="Review your last poker session instead.")] = False,
    as_json: JsonFlag = False,
    db: DbFlag = None,
) -> None:
    """Grade your blackjack, and split your result into house edge, mistakes and luck."""
    from feltwork.cli.history_statistics import review_session
    from feltwork.coach.blackjack.review import review as review_blackjack
    from feltwork.protocol.coach import Review
    from feltwork.reports.reviews import review_document, session_document
    from feltwork.room.lessons import last_answer

    with _open_history(db) as history:
        result = review_session(history) if poker else review_blackjack(history, last_answer(history))
    if as_json:
        print_json(result)
    else:
        print_document(review_document(result) if isinstance(result, Review) else session_document(result))


@app.command()
def stats(
    unit: Annotated[str, typer.Option(help="USD, chips, 'tournament chips'…; else the most played.")] = "",
    game: Annotated[str, typer.Option(help="Such as holdem or omaha.")] = "",
    stakes: Annotated[str, typer.Option(help="Such as 0.05/0.10, or 'pot limit'.")] = "",
    seat: Annotated[str, typer.Option(help="early, middle, cutoff, button, sb or bb.")] = "",
    since: Annotated[str, typer.Option(metavar="DAY", help="Such as 2026-01-31.")] = "",
    until: Annotated[str, typer.Option(metavar="DAY", help="The last day that counts.")] = "",
    hand: Annotated[str, typer.Option(metavar="RANGE", help="Your starting hands, such as QQ+,AK.")] = "",
    opponent: Annotated[str, typer.Option(metavar="NAME", help="Their numbers in place of yours.")] = "",
    opponents: Annotated[bool, typer.Option("--opponents", help="List your opponents' numbers.")] = False,
    page: Annotated[int, typer.Option(min=1, help="Of that list.")] = 1,
    leaks: Annotated[bool, typer.Option("--leaks", help="List where you lose most to the coach.")] = False,
    review: Annotated[int, typer.Option(min=0, metavar="N", help="Solve N more hands, then list leaks.")] = 0,
    as_json: JsonFlag = False,
    db: DbFlag = None,
) -> None:
    """Show your poker's win rate and style, your opponents', or your leaks."""
    from feltwork.cli.history_statistics import print_statistics
    from feltwork.protocol.statistics import HandFilter

    if (leaks or review) and (opponents or opponent):
        raise InputError("Only your own leaks are known. Ask for either leaks or opponents.")
    given = HandFilter(unit, game, stakes, seat, since, until, hand, opponent)
    with _open_history(db) as history:
        print_statistics(
            history, given, page if opponents else None, review if leaks or review else None, as_json
        )


@app.command()
def export(
    format: Annotated[
        str,
        typer.Option(
            metavar="csv|jsonl|pokerstars|phh|hands",
            help="All rounds for a spreadsheet, blackjack records for replay, "
            "poker hands as PokerStars text or in the Poker Hand History format, "
            "or hands from every site to import again.",
        ),
    ] = "csv",
    output: Annotated[str | None, typer.Option(metavar="FILE", help="Write to this file.")] = None,
    force: ForceFlag = False,
    db: DbFlag = None,
) -> None:
    """Print your history as a file."""
    from feltwork.saving import replace_question, saving

    with _open_history(db) as history:
        why_empty = ""
        try:
            pieces = history.export(format.lower(), refuse_empty=True, warn=partial(print, file=sys.stderr))
        except InputError as error:
            if error.code != "nothing_to_export" or (output and replace_question(output)):
                raise
            # A script still gets its file, and a person is told why that is empty.
            why_empty, pieces = error.message, history.export(format.lower())
        if output is None:
            _write_out(pieces)
        else:
            with saving(output, replace=may_replace(output, force)) as file:
                file.writelines(pieces)
        if why_empty:
            print(why_empty, file=sys.stderr)


@app.command("import")
def import_files(
    paths: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files, folders or zip files; - is standard input.")
    ],
    me: Annotated[str, typer.Option(metavar="NAME", help="Who you are, where a file does not say.")] = "",
    as_json: JsonFlag = False,
    db: DbFlag = None,
) -> None:
    """Add hands from PokerStars, GGPoker, Poker Now, Open Hand History or PHH, or rounds from a CSV file."""
    from feltwork.cli.history_import import import_asking, print_imported

    with _open_history(db) as history:
        imported = import_asking(history, paths, me)
    if as_json:
        print_json(imported)
    else:
        print_imported(imported)


@app.command()
def imports(
    take_out: Annotated[int | None, typer.Option(metavar="N", help="Remove this import's rounds.")] = None,
    yes: _YesFlag = False,
    as_json: JsonFlag = False,
    db: DbFlag = None,
) -> None:
    """List your imports, or take one out again."""
    from feltwork.display.past_rounds import import_text, take_out_question
    from feltwork.protocol import encode

    with _open_history(db) as history:
        found = history.imports()
        if take_out is None:
            lines = [f"{one.number}. {import_text(one)}" for one in reversed(found)]
            print(encode(found).decode() if as_json else "\n".join(lines) or "There are no imports.")
        elif yes or all(confirm(take_out_question(one), "--yes") for one in found if one.number == take_out):
            taken = history.take_out(take_out)
            print(encode(taken).decode() if as_json else f"{taken.text}\n{_AFTER_A_WIPE}")
        else:
            print("Nothing was taken out.")


@app.command()
def wipe(yes: _YesFlag = False, db: DbFlag = None) -> None:
    """Empty your history. Your chips stay, and the wipe can be undone."""
    from feltwork.protocol.history import NOT_WIPED, WIPE_QUESTION

    with _open_history(db) as history:
        if not (yes or not history.count() or confirm(WIPE_QUESTION, "--yes")):
            print(NOT_WIPED)
            return
        wiped = history.wipe()
    print(wiped.text)
    if wiped.rounds:
        print(_AFTER_A_WIPE)


@app.command()
def undo(db: DbFlag = None) -> None:
    """Bring back the rounds that you last wiped or took out."""
    with _open_history(db) as history:
        print(history.undo_wipe().text)


@app.command()
def erase(yes: _YesFlag = False, db: DbFlag = None) -> None:
    """Erase your wiped rounds for good."""
    from feltwork.protocol.history import ERASE_QUESTION

    with _open_history(db) as history:
        if not history.totals().wiped_text:
            print("There are no wiped rounds to erase.")
        elif yes or confirm(ERASE_QUESTION, "--yes"):
            print(history.erase_wiped().text)
        else:
            print("Nothing was erased.")


def _write_out(pieces: Iterable[bytes]) -> None:
    """As bytes, so that neither the console's encoding nor its line ends change a file."""
    sys.stdout.buffer.writelines(pieces)
    sys.stdout.flush()

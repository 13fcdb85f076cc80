"""`feltwork equity`."""

from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag, SeedFlag, WorkersFlag, read_count
from feltwork.cli.printing import print_document, print_json, progress_bar
from feltwork.cli.text_input import read_text
from feltwork.errors import FeltworkError

if TYPE_CHECKING:
    from feltwork.protocol.equity import Equity

_LONGEST_NAME = 120
_HAND = (
    "Cards (AsKs), a range (QQ+,AK or A2s+ or T9s-65s or 15%), a .txt file of one, or random. Give 2 to 10."
)
_GAME = "Any game with no draw, such as omaha8 or razz. In stud, give the cards that are known of each hand."


def equity(
    hands: Annotated[list[str], typer.Argument(metavar="HAND HAND...", help=_HAND)],
    board: Annotated[str, typer.Option(metavar="CARDS", help="Up to five cards, such as 2cTh3s.")] = "",
    dead: Annotated[str, typer.Option(metavar="CARDS", help="Cards that are out of the deck.")] = "",
    game: Annotated[str, typer.Option(metavar="NAME", help=_GAME)] = "holdem",
    deals: Annotated[
        str | None, typer.Option(metavar="N", help="Sample so many deals: 5000000, 5M or 5e6.")
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Count every deal, even if that is slow.")] = False,
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Show each poker hand's share of the pot. It is exact where that is quick, and else sampled."""
    import sys

    from feltwork import odds

    # A solver's range is longer than a command may be on Windows.
    ranges = [read_text(hand) if hand.lower().endswith((".txt", ".csv")) else hand for hand in hands]
    wanted = None if deals is None else read_count(deals, "deals")
    answer = None

    def follow(share: float, so_far: "Equity | None") -> None:
        nonlocal answer
        answer = so_far
        progress(share)

    try:
        with progress_bar() as progress:
            answer = odds.equity(
                ranges,
                board,
                dead,
                game=game,
                deals=wanted,
                exact=exact,
                seed=seed,
                workers=workers,
                progress=follow,
            )
    except KeyboardInterrupt:
        if answer is None:
            raise FeltworkError(
                "Stopped before there was an answer. For a quick one, add --deals 1M."
            ) from None
        print("Stopped early.", file=sys.stderr)
    assert answer
    if as_json:
        print_json(answer)
    else:
        _show(hands, answer)


def _show(hands: list[str], answer: "Equity") -> None:
    from feltwork.protocol.documents import Document, Grid, Paragraph

    columns = {"Equity": answer.equity, "Wins": answer.win, "Ties": answer.tie}
    if answer.high and answer.low:
        columns = {"Equity": answer.equity, "High": answer.high, "Low": answer.low, "Scoops": answer.win}
    rows = []
    for at, hand in enumerate(hands):
        shares = [f"{figures[at]:.2%}" for figures in columns.values()]
        name = " ".join(hand.split())
        name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
        rows.append((name, *shares, f"{answer.combinations[at]:,}"))
    grid = Grid("Hands", ("Hand", *columns, "Combinations"), rows)
    print_document(Document("Equity", [grid, Paragraph(answer.text)]))

"""The flags that the commands for counters share."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.text_input import read_text

if TYPE_CHECKING:
    from feltwork.games.blackjack import Rules
    from feltwork.sheets import OnSkip
    from feltwork.strategy.blackjack.counting import Counting

TagsFlag = Annotated[
    str | None,
    typer.Option(
        "--tags",
        metavar="NAME|TAGS|FILE",
        help="Count by hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or tags like 2-6:1,T:-1,A:-1.",
    ),
]
RampFlag = Annotated[
    str | None,
    typer.Option(
        "--ramp", metavar="RAMP|FILE", help="Units to bet from each true count up, such as 1:1,2:2,3:4."
    ),
]
IndicesFlag = Annotated[
    str | None,
    typer.Option(
        "--indices",
        metavar="auto|none|N|FILE",
        help="Depart from the chart by the count: by all of `feltwork indices`, its best N, or your file.",
    ),
]
SitOutFlag = Annotated[
    int | None, typer.Option("--sit-out-below", metavar="COUNT", help="Only watch below this true count.")
]
PaceFlag = Annotated[
    int, typer.Option("--rounds-per-hour", metavar="N", min=1, max=10_000, help="For the win by the hour.")
]
SeatsFlag = Annotated[
    int, typer.Option("--seats", metavar="N", help="Seats at the table, all playing alike.")
]


def given_counting(
    rules: "Rules", on_skip: "OnSkip", tags: str | None, ramp: str | None, indices: str | None = None
) -> "Counting":
    from feltwork import odds
    from feltwork.strategy.blackjack.counting import HI_LO, Counting
    from feltwork.strategy.blackjack.counting_csv import read_ramp, read_tags
    from feltwork.strategy.blackjack.index_csv import read_indices
    from feltwork.strategy.blackjack.indices import INSURE

    counted = HI_LO if tags is None else read_tags(_typed_or_read(tags), on_skip=on_skip)
    bets = {} if ramp is None else read_ramp(_typed_or_read(ramp), on_skip=on_skip)
    if indices is None or indices.lower() == "none":
        return Counting(tags=counted, ramp=bets)
    best = int(indices) if re.fullmatch("[0-9]{1,4}", indices) and not Path(indices).is_file() else None
    if best is not None or indices.lower() == "auto":
        return Counting(tags=counted, ramp=bets, indices=odds.indices(rules, counted).indices[:best])
    own = read_indices(read_text(indices), on_skip=on_skip)
    played = [one for one in own if rules.insurance or one.move != INSURE]
    if on_skip and len(played) < len(own):
        on_skip("the index for insurance, which these rules do not offer")
    return Counting(tags=counted, ramp=bets, indices=played)


def _typed_or_read(given: str) -> str:
    # Typed tags may have a slash too, as in J/Q/K:-1 or 2:1/2, but they end in a colon and a number.
    is_path = re.search(r"[/\\]", given) and not re.search(r"[:=][-+ ]*\d[\d./ ]*$", given)
    looks_like_a_file = given == "-" or is_path or re.search(r"\.[A-Za-z]+$", given)
    is_a_file = given.isidentifier() and len(given) < 100 and Path(given).is_file()
    return read_text(given) if looks_like_a_file or is_a_file else given

"""The flags that several commands share."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.errors import InputError, quoted

if TYPE_CHECKING:
    from feltwork.games.blackjack import Rules
    from feltwork.protocol import RuleValue

DB_VARIABLE = "FELTWORK_DB"
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}

RulesFlag = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="PRESET|FILE",
        help="casino, strip, downtown, single-deck, atlantic-city, european, friendly, bank, quick, duel, "
        "or a TOML file of rules.",
    ),
]
SetFlag = Annotated[
    list[str] | None, typer.Option("--set", metavar="RULE=VALUE", help="Change one rule; may be repeated.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
DbFlag = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH|URL|:memory:",
        envvar=DB_VARIABLE,
        help="Where to keep players, tables and history. The default is a file in your data folder.",
    ),
]
NameFlag = Annotated[str | None, typer.Option("--name", help="The name that other players see.")]
SeedFlag = Annotated[int | None, typer.Option("--seed", min=0, help="The same seed gives the same result.")]
WorkersFlag = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", help="Threads to use. The default is one for each core."),
]


def given_rules(rules: str | None, changes: list[str] | None) -> "dict[str, RuleValue] | None":
    """`--rules` and `--set` as one checked mapping, or None if neither was given."""
    from feltwork.cli.rules_file import load_rules
    from feltwork.games.blackjack import read_rules
    from feltwork.games.settings import parse_settings

    if rules is None and not changes:
        return None
    given = load_rules(rules or "casino") | parse_settings(changes or [])
    read_rules(given)
    return given


def blackjack_rules(rules: str | None, changes: list[str] | None, seats: int = 1) -> "Rules":
    from feltwork.games.blackjack import read_rules

    return read_rules(given_rules(rules, changes) or {}, seats)


def read_count(text: str, things: str) -> int:
    from decimal import Decimal

    written = text.strip().lower()
    if re.fullmatch(r"[0-9]{1,3}([ ,_'][0-9]{3})+", written):
        written = re.sub(r"\D", "", written)
    match = re.fullmatch(r"([0-9]{1,15}(?:\.[0-9]{1,9})?(?:e\+?[0-9]{1,2})?) ?([kmb]?)", written)
    count = Decimal(match[1]) * _SCALES[match[2]] if match else None
    # 1.000 is a thousand to some and one to others.
    if count is None or count != int(count) or re.fullmatch(r"[0-9]+\.[0-9]+", written):
        raise InputError(f"{quoted(text)} is not a number of {things}. Write it as 5000000, 5M or 5e6.")
    return int(count)

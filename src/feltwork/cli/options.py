"""The flags that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from contextlib import AbstractAsyncContextManager

    from feltwork.games.blackjack import Rules
    from feltwork.protocol import RuleValue
    from feltwork.room import Room

DB_VARIABLE = "FELTWORK_DB"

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


def start_server(room: "Room") -> "AbstractAsyncContextManager[str]":
    """What a face is handed for hosting. The server is imported only if it is ever needed."""
    from feltwork.cli.run_server import serve_for_friends

    return serve_for_friends(room)

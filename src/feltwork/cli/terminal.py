"""`feltwork terminal`."""

from typing import Annotated

import typer

from feltwork.cli.options import DbFlag, NameFlag, RulesFlag, SetFlag, given_rules, start_server


def terminal(
    link: Annotated[
        str | None,
        typer.Argument(metavar="[LINK]", help="A table or a club. Without it, play on this computer."),
    ] = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    name: NameFlag = None,
    db: DbFlag = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Lines of text, for screen readers, dumb terminals and scripts.")
    ] = False,
) -> None:
    """Play in the terminal."""
    from feltwork.terminal import Launch, run

    run(Launch(link, given_rules(rules, changes), name, db, start_server), plain=plain)

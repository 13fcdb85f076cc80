"""`feltwork odds`, `edge`, `chart` and `indices`: blackjack worked out exactly."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.counting_options import RampFlag, TagsFlag, given_counting
from feltwork.cli.options import JsonFlag, RulesFlag, SetFlag, blackjack_rules
from feltwork.cli.printing import print_document, print_json
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.games.blackjack import Rules

RemovedFlag = Annotated[
    list[str] | None,
    typer.Option(
        "--removed", metavar="CARDS", help="Cards that have left the shoe: 5,5,K, or 5x8 for eight fives."
    ),
]
CsvFlag = Annotated[bool, typer.Option("--csv", help="Answer in CSV, to edit and simulate.")]


def odds(
    hand: Annotated[str, typer.Argument(help="Your cards, such as T,6. Suits are optional; - is no cards.")],
    up: Annotated[str, typer.Argument(help="The dealer's up card, or both cards once they are face up.")],
    removed: RemovedFlag = None,
    hands: Annotated[int, typer.Option(help="How many hands you have, if this one came from a split.")] = 1,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the exact value of each move with a blackjack hand."""
    from feltwork.cli import odds_text
    from feltwork.odds import move_values

    hand, gone = "" if hand == "-" else hand, ",".join(removed or ())
    table = _checked(rules, changes, hand, up, gone)
    values = move_values(table, hand, up, gone, hands=hands)
    if as_json:
        print_json({"ev": values, "best": max(values, key=values.__getitem__)})
    else:
        print_document(odds_text.moves(table, hand, up, gone, values))


def edge(
    removed: RemovedFlag = None, rules: RulesFlag = None, changes: SetFlag = None, as_json: JsonFlag = False
) -> None:
    """Show the exact house edge of a blackjack game. Each rule's cost is listed too."""
    from feltwork import odds as solver
    from feltwork.cli import odds_text
    from feltwork.odds.warming import load_kernels

    gone = ",".join(removed or ())
    table = _checked(rules, changes, gone)
    load_kernels()
    started = time.process_time()
    value = solver.edge(table, gone)
    seconds = time.process_time() - started
    effects = solver.rule_effects(table, gone)
    if as_json:
        print_json({"player_ev": value, "cpu_seconds": seconds, "rule_effects": effects})
    else:
        print_document(odds_text.edge(table, gone, value, effects))


def chart(
    removed: RemovedFlag = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    as_json: JsonFlag = False,
    as_csv: CsvFlag = False,
) -> None:
    """Show the strategy chart of a blackjack game."""
    from feltwork import odds as solver
    from feltwork.cli import odds_text
    from feltwork.strategy.blackjack.chart_csv import write_chart

    if as_json and as_csv:
        raise InputError("A chart cannot be both JSON and CSV. Give only one of --json and --csv.")
    gone = ",".join(removed or ())
    table = _checked(rules, changes, gone)
    if as_json:
        print_json(solver.chart(table, gone))
    elif as_csv:
        print(write_chart(solver.chart(table, gone)), end="")
    else:
        print_document(odds_text.chart(table, gone))


def indices(
    tags: TagsFlag = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    ramp: RampFlag = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Keep only the N most valuable.")
    ] = None,
    as_json: JsonFlag = False,
    as_csv: CsvFlag = False,
) -> None:
    """Show the true counts that change a blackjack move. Each has its worth."""
    from msgspec.structs import asdict, replace

    from feltwork import odds as solver
    from feltwork.cli import odds_text
    from feltwork.strategy.blackjack.index_csv import write_indices
    from feltwork.strategy.blackjack.indices import ROUNDING

    if as_json and as_csv:
        raise InputError("Indices cannot be both JSON and CSV. Give only one of --json and --csv.")
    unread: list[str] = []
    table = blackjack_rules(rules, changes)
    counting = given_counting(table, unread.append, tags, ramp)
    found = solver.indices(table, counting.tags, ramp=counting.ramp)
    found = replace(found, indices=found.indices[:top])
    if as_json:
        print_json(asdict(found) | {"tags": counting.tags, "rounding": ROUNDING, "unread": unread})
    elif as_csv:
        print(write_indices(found.indices), end="")
    else:
        document = odds_text.indices(table, counting, found, in_full=top is not None)
        print_document(document, odds_text.not_read(unread))


def _checked(rules: str | None, changes: list[str] | None, *cards: str) -> "Rules":
    """The rules, once the shoe that they give is known to hold all of these cards."""
    from feltwork.odds.blackjack.situation import check_faces, read_situation

    table, every_card = blackjack_rules(rules, changes), ",".join(cards)
    read_situation(table, removed=every_card)
    check_faces(table, every_card)
    return table

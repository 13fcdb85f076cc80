"""`feltwork indices` and `ramp`."""

import shlex
from typing import Annotated

import typer

from feltwork.cli.counting_options import (
    IndicesFlag,
    PaceFlag,
    RampFlag,
    SeatsFlag,
    SitOutFlag,
    TagsFlag,
    given_counting,
    given_indices,
)
from feltwork.cli.options import (
    JsonFlag,
    RulesFlag,
    SeedFlag,
    SetFlag,
    WorkersFlag,
    blackjack_rules,
    read_count,
)
from feltwork.errors import InputError


def indices(
    tags: TagsFlag = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    ramp: RampFlag = None,
    top: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Keep only the N most valuable.")
    ] = None,
    as_json: JsonFlag = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Answer in CSV, to edit and simulate.")] = False,
) -> None:
    """Show the true counts that change a blackjack move. Each has its worth."""
    import msgspec

    from feltwork import odds
    from feltwork.cli import counting_text, printing
    from feltwork.strategy.blackjack.index_csv import write_indices
    from feltwork.strategy.blackjack.indices import ROUNDING

    if as_json and as_csv:
        raise InputError("Indices cannot be both JSON and CSV. Give only one of --json and --csv.")
    unread: list[str] = []
    table, counting = blackjack_rules(rules, changes), given_counting(tags, ramp, unread.append)
    found = odds.indices(table, counting.tags, ramp=counting.ramp)
    found = msgspec.structs.replace(found, indices=found.indices[:top])
    if as_json:
        more = {"tags": counting.tags, "rounding": ROUNDING, "unread": unread}
        print(msgspec.json.encode(msgspec.structs.asdict(found) | more).decode())
    elif as_csv:
        print(write_indices(found.indices), end="")
    else:
        document = counting_text.indices(table, counting, found, in_full=top is not None)
        printing.show(document, counting_text.not_read(unread))


def ramp(
    bankroll: Annotated[str, typer.Option(metavar="CHIPS", help="All that you can afford to lose.")],
    min_bet: Annotated[str | None, typer.Option(metavar="CHIPS", help="The table's smallest bet.")] = None,
    max_bet: Annotated[str | None, typer.Option(metavar="CHIPS", help="The table's largest bet.")] = None,
    spread: Annotated[str, typer.Option(metavar="N", help="Your largest bet over your smallest.")] = "12",
    risk: Annotated[str, typer.Option(metavar="N%", help="The risk of ever losing the bankroll.")] = "5%",
    tags: TagsFlag = None,
    indices: IndicesFlag = "auto",
    sit_out_below: SitOutFlag = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    seats: SeatsFlag = 1,
    rounds_per_hour: PaceFlag = 100,
    rounds: Annotated[
        str, typer.Option(metavar="N", help="To fit the ramp, and again to check it.")
    ] = "100M",
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the blackjack bets that win most for a bankroll. A simulation checks them."""
    from msgspec.structs import replace

    from feltwork.chips import parse_chips, to_amount
    from feltwork.cli import counting_text, printing
    from feltwork.coach.blackjack.count_words import typed_ramp
    from feltwork.odds.blackjack.simulation.ramps import best_ramp
    from feltwork.protocol import encode
    from feltwork.strategy.blackjack.aims import check_aims, read_risk, read_spread

    limits = [
        f"{name}={bet}" for name, bet in (("min_bet", min_bet), ("max_bet", max_bet)) if bet is not None
    ]
    table, wanted = blackjack_rules(rules, [*(changes or ()), *limits], seats), read_count(rounds, "rounds")
    chips, top, chance = parse_chips(bankroll), read_spread(spread), read_risk(risk)
    check_aims(table, chips, top, chance)
    unread: list[str] = []
    counting = replace(given_counting(tags, None, unread.append), sit_out_below=sit_out_below)
    with printing.progress_bar() as progress:
        counting = replace(counting, indices=given_indices(indices, table, counting, unread.append))
        proposal = best_ramp(
            table,
            to_amount(chips),
            spread=top,
            risk=chance,
            counting=counting,
            rounds=wanted,
            seats=seats,
            seed=seed,
            workers=workers,
            progress=progress,
        )
    if as_json:
        unit, check = float(to_amount(table.min_bet)), proposal.check
        facts = {
            "bets": proposal.bets,
            "ramp": proposal.counting.ramp,
            "risk_of_ruin": proposal.risk_of_ruin,
            "meets_risk": proposal.meets_risk,
            "win_per_hour": check.ev * rounds_per_hour * unit,
            "score": check.score,
            "n0": check.n0,
            "check": check,
            "unread": unread,
        }
        print(encode(facts).decode())
    else:
        document = counting_text.proposal(table, proposal, chips, chance, rounds_per_hour)
        printing.show(document, counting_text.not_read(unread))
        flags = [
            ("rules", rules),
            *(("set", one) for one in changes or ()),
            ("seats", seats if seats > 1 else None),
        ]
        flags += [("tags", tags), ("indices", indices), ("sit-out-below", sit_out_below)]
        flags += [("ramp", typed_ramp(proposal.counting.ramp))]
        words = [f"--{name}={value}" for name, value in flags if value is not None]
        print(f"\nTo play these bets again, in units:\nfeltwork simulate {shlex.join(words)}")

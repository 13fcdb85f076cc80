"""`feltwork simulate` and `ramp`."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.asking import ForceFlag, may_replace
from feltwork.cli.counting_options import (
    IndicesFlag,
    PaceFlag,
    RampFlag,
    SeatsFlag,
    SitOutFlag,
    TagsFlag,
    given_counting,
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
from feltwork.cli.printing import print_document, print_json, progress_bar
from feltwork.cli.text_input import read_text
from feltwork.errors import FeltworkError, InputError, quoted

if TYPE_CHECKING:
    from feltwork.odds.simulation import Report


def simulate(
    rounds: Annotated[str, typer.Option(metavar="N", help="How many to play: 5000000, 5M or 5e6.")] = "100M",
    rules: RulesFlag = None,
    changes: SetFlag = None,
    seats: SeatsFlag = 1,
    chart: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="Your own chart, as CSV. Repeat it if the chart is in several files."
        ),
    ] = None,
    tags: TagsFlag = None,
    ramp: RampFlag = None,
    indices: IndicesFlag = None,
    insure_at: Annotated[
        int | None, typer.Option(metavar="COUNT", help="Take insurance from this true count up.")
    ] = None,
    sit_out_below: SitOutFlag = None,
    rounds_per_hour: PaceFlag = 100,
    bankroll: Annotated[
        str | None, typer.Option(metavar="UNITS", help="Also show the risk of losing this much.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also draw the results.")] = None,
    force: ForceFlag = False,
    seed: SeedFlag = None,
    workers: WorkersFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Simulate blackjack, with flat bets or counting cards. Ctrl+C shows the results so far."""
    from msgspec.structs import asdict, replace

    from feltwork import odds
    from feltwork.cli import odds_text, simulate_text
    from feltwork.odds import simulation
    from feltwork.saving import saving
    from feltwork.strategy.blackjack.chart_csv import read_chart_files
    from feltwork.strategy.blackjack.charts import differences

    table, wanted = blackjack_rules(rules, changes, seats), read_count(rounds, "rounds")
    unread: list[str] = []
    files = [(path, read_text(path)) for path in chart or ()]
    own_chart = read_chart_files(files, table, unread.append) if files else None
    units = None if bankroll is None else _bankroll(bankroll)
    if plot:
        _check_plot(plot)
        force = may_replace(plot, force)
    counting = None
    if any(flag is not None for flag in (tags, ramp, indices, insure_at, sit_out_below)):
        given = given_counting(table, unread.append, tags, ramp, indices)
        counting = replace(given, insure_at=insure_at, sit_out_below=sit_out_below)
    report = None
    with suppress(KeyboardInterrupt), progress_bar() as progress:

        def follow(so_far: "Report") -> None:
            nonlocal report
            report = so_far
            progress(report.rounds / wanted, f"{simulate_text.rate(report)} so far")

        simulation.simulate(
            wanted,
            table,
            seats=seats,
            chart=own_chart,
            counting=counting,
            seed=seed,
            workers=workers,
            progress=follow,
        )
    if report is None:
        raise FeltworkError("Stopped before any round was played. Wait for the progress bar to move.")
    differing = differences(own_chart, odds.chart(table)) if own_chart else None
    if as_json:
        facts = asdict(report) | {"interrupted": report.rounds < wanted, "unread": unread}
        facts |= {"score": report.score, "n0": report.n0, "win_per_hour": report.ev * rounds_per_hour}
        if differing is not None:
            facts |= {"chart_cells_differing": len(differing), "chart_differences": differing}
        if units is not None:
            facts["risk_of_ruin"] = report.risk_of_ruin(units)
        print_json(facts)
    else:
        results = simulate_text.results(report, wanted, table, counting, units, rounds_per_hour)
        reading = () if differing is None else simulate_text.chart_differences(differing)
        print_document(results, *reading, odds_text.not_read(unread))
    if plot:
        with saving(plot, replace=force) as file:
            file.write(simulation.plot(report).encode())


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
    from feltwork.cli import odds_text, simulate_text
    from feltwork.coach.blackjack.count_words import typed_ramp
    from feltwork.odds.blackjack.simulation.ramps import best_ramp
    from feltwork.strategy.blackjack.aims import check_aims, read_risk, read_spread

    limits = [
        f"{name}={bet}" for name, bet in (("min_bet", min_bet), ("max_bet", max_bet)) if bet is not None
    ]
    changes = [*(changes or ()), *limits]
    table, wanted = blackjack_rules(rules, changes, seats), read_count(rounds, "rounds")
    chips, top, chance = parse_chips(bankroll), read_spread(spread), read_risk(risk)
    check_aims(table, chips, top, chance)
    unread: list[str] = []
    with progress_bar() as progress:
        counting = given_counting(table, unread.append, tags, None, indices)
        proposal = best_ramp(
            table,
            to_amount(chips),
            spread=top,
            risk=chance,
            counting=replace(counting, sit_out_below=sit_out_below),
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
        print_json(facts)
    else:
        document = simulate_text.proposal(table, proposal, chips, chance, rounds_per_hour)
        print_document(document, odds_text.not_read(unread))
        flags = [
            ("rules", rules),
            *(("set", one) for one in changes),
            ("seats", seats if seats > 1 else None),
        ]
        flags += [("tags", tags), ("indices", indices), ("sit-out-below", sit_out_below)]
        flags += [("ramp", typed_ramp(proposal.counting.ramp))]
        words = [f"--{name}={value}" for name, value in flags if value is not None]
        print(f"\nTo play these bets again, in units:\nfeltwork simulate {shlex.join(words)}")


def _bankroll(text: str) -> float:
    from feltwork.chips import CHIP, parse_chips

    try:
        units = parse_chips(text) / CHIP
    except InputError:
        units = 0
    if not units:
        raise InputError(f"The bankroll cannot be {quoted(text)}. Give it in betting units, such as 500.")
    return units


def _check_plot(path: Path) -> None:
    """Before a long run, not after it."""
    if path.suffix.lower() != ".svg":
        raise InputError(f"The plot is an SVG picture, so it cannot be {quoted(path)}. End the name in .svg.")
    if not Path(os.path.expanduser(path)).parent.is_dir():  # noqa: PTH111  (Path's raises for an unknown user)
        raise InputError(f"There is no folder {quoted(path.parent)} for the plot. Make it, or name another.")

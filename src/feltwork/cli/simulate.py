"""`feltwork simulate`."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag, RulesFlag, SeedFlag, SetFlag, blackjack_rules, read_count
from feltwork.errors import FeltworkError, InputError, quoted

if TYPE_CHECKING:
    from feltwork.odds.simulation import Counting, Report
    from feltwork.strategy.charts import Difference
    from feltwork.strategy.sheet import OnSkip


def simulate(
    rounds: Annotated[str, typer.Option(metavar="N", help="How many to play: 5000000, 5M or 5e6.")] = "100M",
    rules: RulesFlag = None,
    changes: SetFlag = None,
    seats: Annotated[int, typer.Option(metavar="N", help="Seats at the table, all playing alike.")] = 1,
    chart: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="Your own chart, as CSV. Repeat it if the chart is in several files."
        ),
    ] = None,
    tags: Annotated[
        str | None,
        typer.Option(metavar="hi-lo|TAGS|FILE", help="Count cards: hi-lo, or tags such as 2-6:1,T:-1,A:-1."),
    ] = None,
    ramp: Annotated[
        str | None,
        typer.Option(metavar="RAMP|FILE", help="Units to bet from each true count up, such as 1:1,2:2,3:4."),
    ] = None,
    insure_at: Annotated[
        int | None, typer.Option(metavar="COUNT", help="Take insurance from this true count up.")
    ] = None,
    bankroll: Annotated[
        str | None, typer.Option(metavar="UNITS", help="Also show the risk of losing this much.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also draw the results.")] = None,
    seed: SeedFlag = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Threads to use. The default is one for each core.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Simulate blackjack, with flat bets or counting cards. Ctrl+C shows the results so far."""
    from feltwork import odds
    from feltwork.cli import simulate_text
    from feltwork.cli.text_input import read_text
    from feltwork.files import replacing
    from feltwork.odds import simulation
    from feltwork.strategy.chart_csv import read_chart_files
    from feltwork.strategy.charts import differences

    table, wanted = blackjack_rules(rules, changes, seats), read_count(rounds, "rounds")
    unread: list[str] = []
    files = [(path, read_text(path)) for path in chart or ()]
    own_chart = read_chart_files(files, table, unread.append) if files else None
    counting = _counting(tags, ramp, insure_at, unread.append)
    units = None if bankroll is None else _bankroll(bankroll)
    if plot:
        _check_plot(plot)
    with simulate_text.Watcher(wanted) as watcher:
        simulation.simulate(
            wanted,
            table,
            seats=seats,
            chart=own_chart,
            counting=counting,
            seed=seed,
            workers=workers,
            progress=watcher.update,
        )
    if watcher.report is None:
        raise FeltworkError("Stopped before any round was played. Wait for the progress bar to move.")
    differing = differences(own_chart, odds.chart(table)) if own_chart else None
    if as_json:
        print(_json(watcher.report, wanted, units, differing, unread))
    else:
        simulate_text.show_report(watcher.report, wanted, table, counting, units)
        simulate_text.show_reading(differing, unread)
    if plot:
        with replacing(plot) as file:
            file.write(simulation.plot(watcher.report).encode())


def _bankroll(text: str) -> float:
    from feltwork.chips import CHIP, parse_chips

    try:
        units = parse_chips(text) / CHIP
    except InputError:
        units = 0
    if not units:
        raise InputError(f"The bankroll cannot be {quoted(text)}. Give it in betting units, such as 500.")
    return units


def _counting(
    tags: str | None, ramp: str | None, insure_at: int | None, on_skip: "OnSkip"
) -> "Counting | None":
    from feltwork.odds.simulation import HI_LO, Counting, read_ramp, read_tags

    if tags is None and ramp is None and insure_at is None:
        return None
    return Counting(
        tags=HI_LO if tags is None else read_tags(_typed_or_read(tags), on_skip=on_skip),
        ramp={} if ramp is None else read_ramp(_typed_or_read(ramp), on_skip=on_skip),
        insure_at=insure_at,
    )


def _typed_or_read(given: str) -> str:
    from feltwork.cli.text_input import read_text

    looks_like_a_file = given == "-" or re.search(r"[/\\]|\.[A-Za-z]+$", given)
    is_a_file = given.isidentifier() and len(given) < 100 and Path(given).is_file()
    return read_text(given) if looks_like_a_file or is_a_file else given


def _check_plot(path: Path) -> None:
    """Before a long run, not after it."""
    if path.suffix.lower() != ".svg":
        raise InputError(f"The plot is an SVG picture, so it cannot be {quoted(path)}. End the name in .svg.")
    if not Path(os.path.expanduser(path)).parent.is_dir():  # noqa: PTH111  (Path's raises for an unknown user)
        raise InputError(f"There is no folder {quoted(path.parent)} for the plot. Make it, or name another.")


def _json(
    report: "Report",
    wanted: int,
    bankroll: float | None,
    differing: "list[Difference] | None",
    unread: list[str],
) -> str:
    import msgspec

    facts = msgspec.structs.asdict(report) | {"interrupted": report.rounds < wanted, "unread": unread}
    if differing is not None:
        facts |= {"chart_cells_differing": len(differing), "chart_differences": differing}
    if bankroll is not None:
        facts["risk_of_ruin"] = report.risk_of_ruin(bankroll)
    return msgspec.json.encode(facts).decode()

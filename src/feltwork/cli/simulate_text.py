"""The results of `feltwork simulate`."""

from collections.abc import Iterator

from feltwork.cli.counting_text import outlook
from feltwork.cli.odds_text import rules_in_short
from feltwork.coach.blackjack.count_words import system_text, typed_ramp
from feltwork.games.blackjack import Rules
from feltwork.games.narration import counted
from feltwork.odds.blackjack.simulation.report import common_counts
from feltwork.odds.simulation import Counting, Report
from feltwork.protocol.documents import Block, Document, Figure, Figures, Grid, Paragraph
from feltwork.strategy.blackjack.charts import Difference
from feltwork.strategy.blackjack.counting import MAX_COUNT
from feltwork.strategy.blackjack.practice import signed

_HORIZONS = (1_000, 10_000, 100_000)
_MOST_DIFFERENCES = 8


def results(
    report: Report, wanted: int, rules: Rules, counting: Counting | None, bankroll: float | None, pace: int
) -> Document:
    played = counted(report.rounds, "round")
    if report.rounds < wanted:
        played = f"stopped after {played} of {wanted:,}"
    each = " Figures are for one seat." if report.seats > 1 else ""
    unit = "A unit is the table's smallest bet" if rules.betting else "A win counts 1 unit and a loss -1"
    blocks: tuple[Block, ...] = (
        Paragraph(_plan(counting) if counting else ""),
        Figures(list(_figures(report, pace if counting else None))),
        *(_counts(report) if report.by_true_count else ()),
        *(_risks(report, bankroll) if bankroll is not None else ()),
        Paragraph(f"{unit}, and ± is one standard error.{each}"),
    )
    lead = f"{rules_in_short(rules)}; {counted(report.seats, 'seat')}; {played}."
    return Document(f"Win rate: {rate(report)} units in 100 rounds", blocks, lead)


def rate(report: Report) -> str:
    return f"{report.ev * 100:+,.3f} ± {report.standard_error * 100:,.3f}"


def chart_differences(differences: list[Difference]) -> Iterator[Block]:
    """What was made of the files, so that a misreading shows."""
    if not differences:
        yield Paragraph("Your chart is the best for these rules: 0 cells differ.")
        return
    shown, rest = differences[:_MOST_DIFFERENCES], differences[_MOST_DIFFERENCES:]
    rows = [(cell.hand, cell.dealer, cell.yours, cell.best) for cell in shown]
    yield Paragraph(
        f"Your chart differs from the best for these rules in {counted(len(differences), 'cell')}:"
    )
    yield Grid("Differences", ("Hand", "Dealer", "Yours", "Best"), rows, words=4)
    if rest:
        yield Paragraph(f"--json lists the other {len(rest)}.")


def _plan(counting: Counting) -> str:
    return f"{system_text(counting)}." + (
        f" The ramp is {typed_ramp(counting.ramp)}." if counting.ramp else ""
    )


def _figures(report: Report, pace: int | None) -> Iterator[Figure]:
    if report.average_bet not in (0, 1):
        ev, error = report.ev / report.average_bet, report.standard_error / report.average_bet
        yield Figure("Average bet", f"{report.average_bet:,.3f}", "units")
        yield Figure("Win for each unit bet", f"{ev:+.3%}", f"± {error:.3%}")
    yield Figure("Standard deviation", f"{report.sd:,.4f}", "units a round")
    if pace:
        yield from outlook(report, pace)
    yield Figure("Speed", f"{report.rounds_per_cpu_second / 1e6:,.1f}", "million rounds a CPU-second")
    yield Figure("Seed", str(report.seed))


def _counts(report: Report) -> Iterator[Block]:
    common = common_counts(report)
    rows = [
        (
            {-MAX_COUNT: "≤", MAX_COUNT: "≥"}.get(row.true_count, "") + signed(row.true_count),
            f"{row.rounds / report.rounds:.2%}",
            f"{row.bet:,.10g}",
            f"{row.ev:+.2%}",
            f"{row.standard_error:.2%}",
        )
        for row in common
    ]
    yield Grid("True counts", ("True count", "Rounds", "Bet", "Win for each unit", "±"), rows, words=0)
    if rare := report.rounds - sum(row.rounds for row in common):
        yield Paragraph(f"Rarer counts make up {rare / report.rounds:.2%} of the rounds; --json lists them.")


def _risks(report: Report, bankroll: float) -> Iterator[Block]:
    rows = [(f"within {n:,} rounds", f"{report.risk_of_ruin(bankroll, n):.2%}") for n in _HORIZONS]
    rows.append(("ever", f"{report.risk_of_ruin(bankroll):.2%}"))
    yield Grid("Risks", (f"Risk of losing {bankroll:,.15g} units", ""), rows)
    if abs(report.ev) < 3 * report.standard_error:
        yield Paragraph("The win rate is too uncertain for these to be trusted. Play more rounds.")

"""The results of `feltwork simulate` and `ramp`."""

from collections.abc import Iterator

from feltwork.chips import CHIP, Chips
from feltwork.cli.odds_text import rules_in_short
from feltwork.coach.blackjack import count_words as words
from feltwork.games.blackjack import Rules
from feltwork.games.narration import counted
from feltwork.odds.blackjack.simulation.report import common_counts
from feltwork.odds.simulation import Counting, Proposal, Report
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


def proposal(rules: Rules, proposed: Proposal, bankroll: Chips, risk: float, pace: int) -> Document:
    check, counting, unit = proposed.check, proposed.counting, rules.min_bet / CHIP
    figures = (
        Figure("Average bet", f"{check.average_bet * unit:,.2f}", "chips"),
        *_outlook(check, pace, unit),
        Figure("Seed", str(check.seed - 1)),
    )
    blocks = (
        Grid("Bets", words.RAMP_HEADS, words.steps(counting.ramp, counting.sit_out_below, rules.min_bet)),
        Figures(figures),
    )
    lead = f"{rules_in_short(rules)}; {words.system_text(counting)}."
    return Document(words.verdict(rules, proposed, bankroll, risk), blocks, lead)


def _outlook(report: Report, pace: int, unit: float | None = None) -> list[Figure]:
    """In chips if a unit's worth is given, and else in units."""
    win, error = (each * pace * (unit or 1) for each in (report.ev, report.standard_error))
    swing, name = report.sd * pace**0.5 * (unit or 1), "chips" if unit else "units"
    n0 = ("never", "the game does not win") if report.n0 is None else (f"{report.n0:,.0f}", "rounds")
    hourly = f"± {error:,.2f} {name}, with a deviation of {swing:,.1f}"
    return [
        Figure(f"An hour of {pace:,} rounds", f"{win:+,.2f}", hourly),
        Figure("SCORE", f"{report.score:z,.1f}"),
        Figure("N0", *n0),
    ]


def _plan(counting: Counting) -> str:
    ramp = f" The ramp is {words.typed_ramp(counting.ramp)}." if counting.ramp else ""
    return f"{words.system_text(counting)}.{ramp}"


def _figures(report: Report, pace: int | None) -> Iterator[Figure]:
    if report.average_bet not in (0, 1):
        ev, error = report.ev / report.average_bet, report.standard_error / report.average_bet
        yield Figure("Average bet", f"{report.average_bet:,.3f}", "units")
        yield Figure("Win for each unit bet", f"{ev:+.3%}", f"± {error:.3%}")
    yield Figure("Standard deviation", f"{report.sd:,.4f}", "units a round")
    if pace:
        yield from _outlook(report, pace)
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

"""The answers of `feltwork indices` and `ramp`."""

from itertools import accumulate

from feltwork import odds
from feltwork.chips import CHIP, Chips
from feltwork.cli.odds_text import rules_in_short
from feltwork.coach.blackjack import count_words as words
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.squares import chart_squares
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.odds.simulation import Counting, Proposal, Report
from feltwork.protocol.documents import Document, Figure, Figures, Grid, Paragraph
from feltwork.strategy.blackjack.systems import title_of


def indices(rules: Rules, counting: Counting, found: odds.IndexTable, in_full: bool) -> Document:
    shown = found.indices if in_full else found.indices[: words.WORTH_LEARNING]
    sums = accumulate(one.gain or 0 for one in shown)
    rows = [
        (f"{rank:2}", words.play_name(one), words.advice(one), f"{one.gain:z.4f}", f"{so_far:z.4f}")
        for rank, (one, so_far) in enumerate(zip(shown, sums, strict=True), 1)
    ]
    worth = words.worth_note(rules, counting)
    if rest := found.indices[len(shown) :]:
        gain = sum(one.gain or 0 for one in rest)
        worth += f" The other {len(rest)} add {gain:z.4f}; --top {len(found.indices)} lists them."
    blocks = (
        Paragraph(words.true_count_note(rules, counting)),
        Grid("Indices", ("", "Play", "Move", "Worth", "Sum"), rows, words=3),
        Paragraph(worth),
        chart_squares(strategy_chart(BLACKJACK.spell_rules(rules), indices=shown)),
        Paragraph(words.MARKS_KEY),
    )
    lead = (
        f"{rules_in_short(rules)}. Betting correlation {found.betting_correlation:.2f}, "
        f"insurance correlation {found.insurance_correlation:.2f}."
    )
    return Document(f"Indices for {title_of(counting.tags)}", blocks, lead)


def proposal(rules: Rules, proposed: Proposal, bankroll: Chips, risk: float, pace: int) -> Document:
    check, counting, unit = proposed.check, proposed.counting, rules.min_bet / CHIP
    figures = (
        Figure("Average bet", f"{check.average_bet * unit:,.2f}", "chips"),
        *outlook(check, pace, unit),
        Figure("Seed", str(check.seed - 1)),
    )
    blocks = (
        Grid("Bets", words.RAMP_HEADS, words.steps(counting.ramp, counting.sit_out_below, rules.min_bet)),
        Figures(figures),
    )
    lead = f"{rules_in_short(rules)}; {words.system_text(counting)}."
    return Document(words.verdict(rules, proposed, bankroll, risk), blocks, lead)


def outlook(report: Report, pace: int, unit: float | None = None) -> list[Figure]:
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


def not_read(unread: list[str]) -> Paragraph:
    return Paragraph(f"Not read: {'; '.join(unread)}." if unread else "")

"""Lays out a simulated ramp for the lab: its figures, each count's edge, and a fan of bankrolls."""

import numpy as np

from feltwork.chips import CHIP, format_chips, to_amount
from feltwork.coach.blackjack import count_words as words
from feltwork.coach.blackjack.lab_setting import Setting
from feltwork.csv_writer import csv_text
from feltwork.odds.blackjack.simulation.bankrolls import bankrolls
from feltwork.odds.blackjack.simulation.report import common_counts
from feltwork.odds.simulation import Counting, Report
from feltwork.protocol.lab import CountBar, Fan, LabBets, LabFigure, LabTable
from feltwork.strategy.blackjack.counting import MAX_COUNT
from feltwork.strategy.blackjack.practice import signed

_HOURS, _STEPS = 500, 100
_PERCENTILES = (5, 25, 50, 75, 95)
_SAMPLES = 12
_WORTH_A_ROW = 0.005  # of the rounds


def bets_found(setting: Setting, counting: Counting, report: Report, verdict: str) -> LabBets:
    least, pace = setting.rules.min_bet, setting.rounds_per_hour
    unit, risk = least / CHIP, report.risk_of_ruin(setting.bankroll / least)
    win, error = report.ev * pace * unit, report.standard_error * pace * unit
    swing, average = report.sd * pace**0.5 * unit, report.average_bet * unit
    n0 = ("Never", "the game does not win")
    if report.n0 is not None:
        n0 = f"{report.n0 / pace:,.0f} hours", f"{report.n0:,.0f} rounds to outrun luck"
    figures = (
        LabFigure("win", "Win an hour", f"{win:+,.2f}", f"measured to ± {error:,.2f}"),
        LabFigure("swing", "Swing an hour", f"± {swing:,.0f}", "one standard deviation"),
        LabFigure(
            "risk", "Risk of ruin", words.percent(risk), f"of ever losing {format_chips(setting.bankroll)}"
        ),
        LabFigure("score", "SCORE", f"{report.score:,.1f}", "50 is a good game"),
        LabFigure("n0", "N0", *n0),
        LabFigure("average", "Average bet", f"{average:,.2f}", "over all rounds"),
    )
    plain = {
        "win_per_hour": win,
        "standard_error": error,
        "sd_per_hour": swing,
        "risk_of_ruin": risk,
        "score": report.score,
        "n0": report.n0,
        "average_bet": average,
        "rounds": report.rounds,
    }
    ramp = _ramp(counting, least)
    bars = tuple(
        CountBar(row.true_count, row.rounds / report.rounds, row.ev) for row in common_counts(report)
    )
    ahead = sum(bar.share for bar in bars if bar.edge > 0)
    return LabBets(
        figures,
        verdict,
        tuple((counts, chips) for counts, _, chips in ramp.rows),
        bars,
        f"The share of rounds at each count, in percent. You have the edge in the green ones: {ahead:.0%}.",
        _counts(report, least),
        _fan(setting, report),
        report.score,
        csv_text([plain.keys(), plain.values()]),
        ramp,
        f"A unit is the smallest bet, {format_chips(least)} in chips. "
        f"To change this ramp, type it in units: {words.typed_ramp(counting.ramp).replace(',', ', ')}",
    )


def _ramp(counting: Counting, least: int) -> LabTable:
    """The file has the rounds that are sat out as a step of its own, so that it is the whole plan."""
    bets = {count: counting.bet(count) for count in counting.ramp}
    if (floor := counting.sit_out_below) is not None and floor > -MAX_COUNT:
        bets = {floor - 1: 0, floor: counting.bet(floor)} | {n: bet for n, bet in bets.items() if n > floor}
    plain = [(count, words.units(bet), to_amount(round(bet * least))) for count, bet in sorted(bets.items())]
    rows = tuple(words.steps(counting.ramp, counting.sit_out_below, least))
    return LabTable(words.RAMP_HEADS, rows, csv_text([("true_count", "units", "chips"), *plain]))


def _counts(report: Report, least: int) -> LabTable:
    rows = tuple(
        (
            signed(row.true_count),
            f"{row.rounds / report.rounds:.1%}",
            f"{row.ev:+.2%}",
            f"{row.standard_error:.2%}",
            format_chips(round(row.bet * least)),
        )
        for row in report.by_true_count
        if row.rounds >= _WORTH_A_ROW * report.rounds
    )
    plain = [
        (
            row.true_count,
            row.rounds / report.rounds,
            row.ev,
            row.standard_error,
            words.units(row.bet),
            to_amount(round(row.bet * least)),
        )
        for row in report.by_true_count
    ]
    heads = ("true_count", "frequency", "edge", "standard_error", "units", "chips")
    return LabTable(
        ("True count", "How often", "Your edge", "±", "Chips bet"), rows, csv_text([heads, *plain])
    )


def _fan(setting: Setting, report: Report) -> Fan:
    least, rounds = setting.rules.min_bet, _HOURS * setting.rounds_per_hour
    held = bankrolls(report, setting.bankroll / least, rounds, _STEPS) * least / CHIP
    hours, bands = np.linspace(0, _HOURS, _STEPS + 1), np.percentile(held, _PERCENTILES, axis=0).round()
    low, _, middle, _, high = bands[:, -1]
    ahead, broke = (held[:, -1] > held[:, 0]).mean(), (held[:, -1] <= 0).mean()
    text = (
        f"After {_HOURS} hours the middle player has {middle:z,.0f}, and nine in ten have from "
        f"{low:z,.0f} to {high:z,.0f}. {ahead:.0%} are ahead, and {broke:.0%} have lost it all."
    )
    heads = ("hours", *(f"percentile_{share}" for share in _PERCENTILES))
    return Fan(
        hours.tolist(),
        dict(zip(_PERCENTILES, bands.tolist(), strict=True)),
        held[:_SAMPLES].round().tolist(),
        text,
        csv_text([heads, *np.vstack([hours, bands]).T.astype(int).tolist()]),
    )

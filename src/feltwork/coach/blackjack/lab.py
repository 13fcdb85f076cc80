"""The lab's three pieces of work. Each runs in a job's process, which is kept from one to the next."""

from collections.abc import Callable
from urllib.parse import urlencode

from msgspec.structs import replace

from feltwork import odds
from feltwork.chips import to_amount
from feltwork.coach.blackjack import count_words as words
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.index_drills import PREFIX
from feltwork.coach.blackjack.lab_setting import Setting, read_setting
from feltwork.coach.jobs import Report
from feltwork.csv_writer import csv_text
from feltwork.games.blackjack import BLACKJACK
from feltwork.protocol.lab import LabBets, LabFigure, LabIndices, LabRequest, LabRules, LabTable
from feltwork.strategy.blackjack.chart_csv import write_chart
from feltwork.strategy.blackjack.index_csv import write_indices
from feltwork.strategy.blackjack.systems import SYSTEMS

_SEED = 1  # so that a link gives everyone the same figures
_TABLES_KEPT = 8
_tables: dict[object, odds.IndexTable] = {}


def indices(asked: LabRequest, report: Report) -> LabIndices:
    setting = read_setting(asked)
    rules, counting = setting.rules, replace(setting.counting, ramp={})
    table, edge = _index_table(setting, report), odds.edge(rules)
    played = table.indices[: setting.indices]
    figures = (
        LabFigure(
            "edge",
            "Player’s edge" if edge > 0 else "House edge",
            f"{abs(edge):.3%}",
            "off the top, with the best play",
        ),
        LabFigure(
            "betting", "Betting correlation", f"{table.betting_correlation:.2f}", "1 is a perfect count"
        ),
        LabFigure(
            "insurance", "Insurance correlation", f"{table.insurance_correlation:.2f}", "1 is a count of tens"
        ),
    )
    rows = tuple((words.play_name(one), words.advice(one), f"{one.gain:z.4f}") for one in played)
    worth = words.worth_note(rules, counting)
    if not played:
        worth = "No indices are played, and insurance is never taken."
    return LabIndices(
        figures,
        LabTable(("Play", "Move", "Worth"), rows, write_indices(played)),
        f"{words.true_count_note(rules, counting)} {worth}",
        strategy_chart(BLACKJACK.spell_rules(rules), indices=played),
        write_chart(odds.chart(rules)),
        _drill_address(asked, setting) if played else "",
    )


def _drill_address(asked: LabRequest, setting: Setting) -> str:
    """Drills know the named systems alone, and rank indices by a shoe that is dealt into."""
    system = next((name for name, one in SYSTEMS.items() if one.tags == setting.counting.tags), None)
    if not (system and setting.rules.penetration):
        return ""
    rules = {name: value for name, value in asked.rules.items() if name not in ("min_bet", "max_bet")}
    query = {"preset": "casino", **rules, "kind": PREFIX + system, "indices": setting.indices}
    return f"/index-drills?{urlencode(query)}"


def bets(asked: LabRequest, report: Report) -> LabBets:
    # These load NumPy, which the server's own process need not wait for.
    from feltwork.coach.blackjack.lab_bets import bets_found
    from feltwork.odds.simulation import best_ramp, simulate

    setting = read_setting(asked)
    rules, rounds = setting.rules, setting.rounds
    played = _index_table(setting, lambda share: None).indices[: setting.indices] if setting.indices else ()
    counting = replace(setting.counting, indices=played)
    if counting.ramp:
        result = simulate(
            rounds,
            rules,
            seats=setting.seats,
            counting=counting,
            seed=_SEED,
            workers=1,
            progress=lambda so_far: report(so_far.rounds / rounds),
        )
        return bets_found(setting, counting, result, f"Your own ramp, over {rounds:,} rounds.")
    proposal = best_ramp(
        rules,
        to_amount(setting.bankroll),
        spread=setting.spread,
        risk=setting.risk,
        counting=counting,
        rounds=rounds,
        seats=setting.seats,
        seed=_SEED,
        workers=1,
        progress=report,
    )
    verdict = words.verdict(rules, proposal, setting.bankroll, setting.risk)
    return bets_found(setting, proposal.counting, proposal.check, verdict)


def rule_costs(asked: LabRequest, report: Report) -> LabRules:
    effects = odds.rule_effects(read_setting(asked).rules, progress=report)
    rows = tuple((one.label, one.present, one.other, f"{one.gain:+.3%}") for one in effects)
    plain = [(one.rule, one.present, one.other, f"{one.gain:.7f}") for one in effects]
    heads = ("Rule", "Here", "If it were", "For you")
    return LabRules(LabTable(heads, rows, csv_text([("rule", "present", "other", "gain"), *plain])))


def _index_table(setting: Setting, progress: Callable[[float], object]) -> odds.IndexTable:
    key = setting.rules, tuple(setting.counting.tags)
    if key not in _tables:
        if len(_tables) >= _TABLES_KEPT:
            del _tables[next(iter(_tables))]
        _tables[key] = odds.indices(*key, progress=progress)
    return _tables[key]

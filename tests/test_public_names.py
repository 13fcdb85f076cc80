"""Every name that a release's manual showed can still be imported. Add to these, and never take away."""

from pkgutil import resolve_name

import pytest

SHOWN = {
    "feltwork": "odds",
    "feltwork.bots": "LEVELS choose",
    "feltwork.cards": "Card DECK HIDDEN card_label card_name parse_card parse_cards",
    "feltwork.chips": "Amount CHIP Chips format_chips parse_chips to_amount to_chips",
    "feltwork.client": "ConnectionLostError connect",
    "feltwork.errors": "FeltworkError IllegalMoveError InputError RecordError RulesError UnreadableError",
    "feltwork.games": "Chance GAMES Game RandomChance Record Replay find_game read_record replay",
    "feltwork.games.blackjack": "BLACKJACK Decision PRESETS Result Rules Wager play read_rules",
    "feltwork.games.draw": "Category DRAW Rules category describe read_rules strength",
    "feltwork.games.poker": "Poker Street Variant",
    "feltwork.odds": (
        "Chart Index IndexTable RuleEffect bust_chance chart dealer_odds edge equity indices "
        "insurance_value move_values rule_effects warm_up Solver Spot solve"
    ),
    "feltwork.odds.draw": "final_odds hint",
    "feltwork.odds.simulation": (
        "AtCount Counting HI_LO Proposal Report best_ramp plot read_chart read_indices read_ramp "
        "read_tags simulate"
    ),
    "feltwork.protocol": "Event Hand Hint Option Pot PrivateTableRequest Seat View decode_message encode",
    "feltwork.protocol.coach": (
        "CountStep CountVerdict Drill DrillAnswer DrillKind DrillRequest DrillVerdict Mistake Progress "
        "Review StrategyChart"
    ),
    "feltwork.protocol.history": (
        "ExportFormat HistoryPage HistoryTotals Imported Opponent PastRound RoundStep RoundStreet "
        "SteppedRound Tally WalletPoint Wiped"
    ),
    # Run with `python -m`.
    "feltwork.bots.draw.training.__main__": "rebuild",
    "feltwork.odds.poker.strategy": "app",
}


@pytest.mark.parametrize("module", SHOWN)
def test_every_name_that_the_manual_showed_can_be_imported(module):
    for name in SHOWN[module].split():
        assert resolve_name(f"{module}.{name}") is not None

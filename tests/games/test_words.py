"""What the games say of their own rules."""

import re

import pytest

from feltwork.errors import RulesError
from feltwork.games import GAMES
from feltwork.games.blackjack import BLACKJACK, PRESETS
from tests.support.guests import call


def guide_of(preset):
    return " ".join(text for _, texts in BLACKJACK.guide(PRESETS[preset]) for text in texts)


def test_each_way_to_play_has_a_guide_of_its_own_that_names_only_its_moves():
    ways = ("casino", "friendly", "bank", "quick", "duel", "single-deck", "european")
    assert len({guide_of(preset) for preset in ways}) == len(ways)
    assert all(move in guide_of("casino") for move in ("Double:", "Split:", "Surrender:", "Insure:"))
    assert not re.search("Double|Split|Surrender|Insure|You bet|reaching 17", guide_of("duel"))
    assert "wins every tie" in guide_of("bank")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_preset_is_dealt_to_as_many_seats_as_it_says_and_no_more(game):
    for preset in game.info.presets:
        assert preset.title
        game.read_rules(preset.rules, preset.max_seats)
        with pytest.raises(RulesError):
            game.read_rules(preset.rules, preset.max_seats + 1)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("hole_card=none", "Set “Surrender” to “No” as well."),
        ("betting=false", "“Double on” to “Never”, “Split” to “Never”"),
        ("min_bet=5&max_bet=2", "Raise “Largest bet”, or lower “Smallest bet”."),
        ("min_bet=x", "“Smallest bet” cannot be 'x'."),
    ],
)
def test_a_rule_error_comes_in_the_labels_of_the_form_too(server, query, words):
    refusal = call("GET", f"{server.url}/api/games/blackjack/rules?{query}").json()
    assert words in refusal["labelled"]
    assert "_" in refusal["message"]
    assert refusal["field"] in refusal["message"]
    assert not re.search("[_=]", refusal["labelled"])

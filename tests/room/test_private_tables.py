"""Playing alone: the wallet, rebuys, and changing the rules."""

import pytest

from tests.support.guests import Guest

LOSING_DECK = "Ts Th 7d Kc"


@pytest.fixture
def ada(server):
    return Guest(server, "Ada")


def table_for(guest, rules, game="blackjack"):
    response = guest.call("POST", "/api/me/tables", {"game": game, "rules": rules})
    assert response.status_code == 200, response.text
    return response.json()["id"]


def last_line(view):
    return view["table"]["chat"][-1]["text"]


def test_new_rules_lead_to_the_unfinished_round_and_begin_after_it(server, ada):
    server.chance.stack(LOSING_DECK)
    with ada.join(table_for(ada, "quick")) as quick:
        hands = quick.do("deal")["seats"][0]["hands"]
    table_for(ada, "casino")
    duel = table_for(ada, "duel")
    server.restart()
    with ada.join(duel) as table:
        assert (table.seat["hands"], table.view["rules"]["preset"]) == (hands, "quick")
        assert table.view["prompt"] == "Your move. The new rules begin with the next round."
        view = table.do("stand")
        assert (view["rules"]["preset"], view["summary"].endswith("You lose.")) == ("duel", True)


def test_going_back_to_the_rules_of_the_unfinished_round_calls_the_change_off(server, ada):
    server.chance.stack(LOSING_DECK)
    with ada.join(table_for(ada, "quick")) as table:
        table.do("deal")
        table_for(ada, "duel")
        table_for(ada, "quick")
        assert table.do("stand")["rules"]["preset"] == "quick"


def test_a_smallest_bet_above_the_wallet_is_explained_and_can_be_lowered(ada):
    with ada.join(table_for(ada, {"min_bet": 2000, "decks": 2})) as table:
        assert table.view["prompt"] == "The smallest bet is 2,000, and you have 1,000. Lower it to play on."
        assert (table.verbs, table.attempt("rebuy")["message"]) == (["lower"], table.view["prompt"])
        assert (table.do("lower")["rules"]["decks"], table.verbs) == (2, ["bet"])


def test_own_rules_outlast_visits_to_presets_and_a_restart(server, ada):
    assert ada.call("POST", "/api/me/tables", {"game": "blackjack", "rules": "own"}).status_code == 400
    for rules in ({"decks": 2, "hit_soft_17": True}, "bank", "quick", "casino"):
        table_for(ada, rules)
    server.restart()
    with ada.join(table_for(ada, "own")) as table:
        assert (table.view["rules"]["decks"], table.view["rules"]["hit_soft_17"]) == (2, True)


def test_the_listed_wallet_leaves_out_a_bet_that_is_on_the_table(server, ada):
    def listed():
        (own,) = ada.call("GET", "/api/me/tables").json()
        return own["stack"], own["staked"]

    server.chance.stack(LOSING_DECK)
    with ada.join() as table:
        table.do("bet 100")
        assert listed() == (900, 100)
        table.do("stand")
        assert listed() == (900, 0)


def test_a_rebuy_is_announced_to_someone_playing_alone(server, ada):
    server.chance.stack(LOSING_DECK)
    with ada.join() as table:
        assert last_line(table.do("bet 1000", "stand", "rebuy")) == "You rebuy for 1,000."


def test_a_computer_players_rebuy_is_announced_at_a_private_table(server, ada):
    server.chance.stack("As 2c Ah 3d Ad 4h Ac 5s Kh 7c")
    with ada.join(table_for(ada, {"ante": 1000, "max_discards": 0}, "draw")) as table:
        table.do("deal", "pat")
        assert last_line(table.until(lambda view: view["table"]["chat"])) == "Chip rebuys for 1,000."


def test_asking_for_many_tables_alone_starts_their_tournament(ada):
    ada.call("POST", "/api/me/tables", {"game": "holdem", "many_tables": True})
    (table,) = ada.call("GET", "/api/me/tables").json()
    assert (table["tournament"], table["seats"]) == ("running", 27)


def test_a_name_that_is_taken_at_two_tables_of_one_game_is_told_once(ada):
    for tournament in (False, True):
        ada.call("POST", "/api/me/tables", {"game": "holdem", "tournament": tournament})
    assert ada.call("PATCH", "/api/me", {"name": "Chip"}).json()["notice"].count("is called Chip") == 1

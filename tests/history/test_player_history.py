import pytest

from feltwork.chips import to_amount
from feltwork.errors import NotFoundError
from feltwork.games import GAMES
from feltwork.history.steps import steps_of
from tests.history.rounds import THEIR_FILE, facts_of, keep, random_rounds


def test_pages_run_from_the_newest_and_stop_at_the_last(history):
    keep(history, "blackjack", 7)
    pages = [[past.number for past in history.page(page, 3).rounds] for page in (1, 2, 3, 9)]
    assert pages == [[7, 6, 5], [4, 3, 2], [1], [1]]
    with pytest.raises(NotFoundError, match="from 1 to 7"):
        history.round(8)


def test_totals_add_up_the_rounds_and_the_wallet_is_thinned(history):
    rounds = keep(history, "blackjack", 700, stacks=(20_000,))
    keep(history, "draw", 20)
    lines, totals = list(history.rounds()), history.totals()
    assert totals.overall.net == sum(past.net for past in lines)
    assert totals.overall.win_rate == sum(past.outcome == "win" for past in lines) / 720
    assert [tally.rounds for tally in totals.games] == [700, 20]
    opening, *points = totals.wallet
    assert (opening.number, opening.wallet, points[-1].number) == (0, 200, 700)
    assert 200 < len(points) <= 300
    assert all(point.wallet == to_amount(rounds[point.number - 1].stacks[0]) for point in points)


def test_a_wipe_starts_the_numbering_again_and_spares_other_players(history, other):
    keep(history, "blackjack", 4)
    keep(other, "blackjack", 2)
    assert history.wipe().rounds == 4
    history.import_data(THEIR_FILE.encode())
    assert ([past.number for past in history.rounds()], other.count()) == ([1, 2, 3], 2)


@pytest.mark.parametrize("game", GAMES)
def test_each_step_shows_the_cards_and_chips_that_the_player_saw_then(game):
    def table(view):
        seats = [(seat.stack, seat.staked, [hand.cards for hand in seat.hands]) for seat in view.seats]
        return seats, view.dealer, view.pot

    compared = 0
    for states in random_rounds(game, 100, rules={"late_surrender": False} if game == "blackjack" else {}):
        *live, final = [facts_of(game, state).view for state in states]
        steps = steps_of(final)
        assert (steps[-1].text, steps[-1].view) == (final.summary, final)
        for view in filter(lambda view: view.events, live):
            assert table(steps[len(view.events) - 1].view) == table(view)
            compared += 1
    assert compared > 300

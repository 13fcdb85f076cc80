import random

import pytest

from feltwork.client.pacing import frames, view_at
from feltwork.games import GAMES, RandomChance

NAMES = ("Ada", "Bo", "Cy")


def views(game_name, seed):
    """Seat 0's view after each move of a round played at random."""
    game, chance, choices = GAMES[game_name], RandomChance(seed), random.Random(seed)
    round = game.start(game.read_rules({}, 3), [20_000, 6_000, 50_000], chance)
    while True:
        yield game.view(round, 0, NAMES)
        if not game.to_act(round):
            return
        seat = game.to_act(round)[0]
        option = choices.choice([option for option in game.options(round, seat) if not option.takes_cards])
        round = game.apply(round, seat, f"{option.verb} {option.min or ''}", chance)


@pytest.mark.parametrize("game", GAMES)
def test_each_event_gets_one_frame_and_only_the_last_offers_a_move(game):
    for seed in range(30):
        shown, *later = views(game, seed)
        told = list(shown.events)
        for view in later:
            *steps, last = frames(shown, view)
            assert last.view == view
            assert not any(step.view.options or step.view.summary or step.view.over for step in steps)
            told += [frame.event for frame in (*steps, last)]
            shown = view
        assert told == list(shown.events)


def test_no_chip_appears_or_vanishes_between_the_steps_of_a_poker_hand():
    for seed in range(60):
        *earlier, end = views("draw", seed)
        for count in range(len(end.events)):
            step = view_at(end, count)
            assert sum(seat.stack for seat in step.seats) + step.pot == 760
        for view in earlier:
            step = view_at(end, len(view.events))
            assert [(seat.stack, seat.hands) for seat in step.seats] == [
                (seat.stack, seat.hands) for seat in view.seats
            ]


def test_the_first_view_is_shown_at_once():
    *_, end = views("blackjack", 1)
    assert [(frame.view, frame.pause) for frame in frames(None, end)] == [(end, 0)]

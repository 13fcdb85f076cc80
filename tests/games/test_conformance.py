"""Seeded random play that every game must pass. A new game adds its line to `SUBJECTS`."""

import random
from collections import namedtuple

import pytest
from msgspec.structs import replace

from feltwork.cards import DECK
from feltwork.chips import CHIP, to_chips
from feltwork.display.playback import views_of
from feltwork.errors import IllegalMoveError, InputError, UnreadableError
from feltwork.games import GAMES, RandomChance, read_record, replay
from feltwork.games.catalog import is_poker
from feltwork.games.narration import seat_names
from feltwork.protocol import encode
from feltwork.room.formats import from_row, to_row
from feltwork.table.state import TableOf
from tests.support.players import random_action

Subject = namedtuple("Subject", "variants verbs hidden_places house_take")


def hole_card_place(round, viewer):
    acted = any(action.split()[1] in ("hit", "stand") for action in round.actions)
    turned = round.over or (round.rules.hole_card == "early" and acted)
    if round.rules.hole_card == "none" or turned or not round.dealer:
        return []
    return [2 * sum(map(bool, round.hands)) + 1]


def places_of_cards_never_held_or_shown(round, viewer):
    known = {card for step in round.steps if step.kind in ("show", "show_card") for card in step.cards}
    if round.variant.is_stud:
        known |= {card for holding in round.holdings.values() for card in holding.cards[2:6]}
    if viewer in round.holdings:
        known |= {*round.holdings[viewer].cards, *round.holdings[viewer].thrown}
    known |= {*round.board, *round.second_board}
    return [place for place, card in enumerate(round.deck[: round.dealt]) if card not in known]


def blackjack_house_take(round, view):
    """From the results shown, by the rules' own arithmetic."""
    take = 0
    first_bets = {event.seat: to_chips(event.amount) for event in view.events if event.kind == "bet"}
    for at, seat in enumerate(view.seats):
        if round.rules.original_bets_only and seat.hands and view.dealer.text == "Blackjack":
            take -= to_chips(seat.bet) - first_bets[at]
        for hand in seat.hands:
            bet = to_chips(hand.bet)
            gains = {"win": bet, "blackjack": bet * round.rules.natural_payout // 100, "push": 0}
            take -= (gains | {"surrender": bet // 2 - bet}).get(hand.outcome, -bet)
        insurance = to_chips(seat.staked - seat.bet)
        take -= 2 * insurance if insurance and view.dealer.text == "Blackjack" else -insurance
    return take


def poker(*variants):
    verbs = ["check", "call", "fold", "allin", "bet 50", "raise 100", "pat", "show", "twice", "once"]
    verbs += ["bringin", "rabbit"]
    return Subject(variants, verbs, places_of_cards_never_held_or_shown, lambda round, view: 0)


NO_HOLE_CARD = {"hole_card": "none", "late_surrender": False, "resplit_aces": True, "hit_soft_17": True}
QUICK_PLAY = {"straddle": True, "run_twice": True}
SUBJECTS = {
    "blackjack": Subject(
        [({"preset": preset}, 1) for preset in ("casino", "friendly", "bank", "quick", "duel")]
        + [({"early_surrender": "any", "charlie": 5, "hit_split_aces": True}, 3)]
        + [({"preset": "european", "early_surrender": "ten", "original_bets_only": True}, 2)]
        + [({}, 3), (NO_HOLE_CARD, 2), ({"decks": 1, "penetration": 0.9, "blackjack_pays": "6:5"}, 7)],
        ["bet 1", "skip", "insure", "decline", "hit", "stand", "double", "split", "surrender"],
        hole_card_place,
        blackjack_house_take,
    ),
    "draw": poker(
        ({}, 2),
        ({}, 6),
        ({"max_discards": 5, "ante": 1}, 5),
        ({"max_discards": 0, "min_bet": 50}, 3),
        ({"small_blind": 5, "big_blind": 10, "limit": "fixed"}, 4),
    ),
    "holdem": poker(
        ({}, 2),
        ({"ante": 2, "limit": "pot"}, 10),
        ({"limit": "fixed"}, 3),
        (QUICK_PLAY, 5),
        ({"small_blind": "0.25", "big_blind": "0.50", "rabbit": True}, 3),
    ),
    "omaha": poker(
        ({}, 4), ({"small_blind": 0, "big_blind": 0, "ante": 1, "limit": "no"}, 2), (QUICK_PLAY, 3)
    ),
    "omaha5": poker(({"bomb_pot": 10, "boards": 2}, 3)),
    "omaha8": poker((QUICK_PLAY, 4)),
    "shortdeck": poker(({"bomb_pot": 5, "run_twice": True}, 3)),
    "stud": poker(({}, 3)),
    "stud8": poker(({"limit": "pot"}, 4)),
    "razz": poker(({}, 2)),
    "deuce": poker(({}, 3)),
    "tripledraw": poker(({}, 6)),
    "badugi": poker(({}, 2)),
}
LONG_HANDS = ("stud", "stud8", "razz", "tripledraw", "badugi")  # so fewer give as many moments
VARIANTS = [(name, *variant) for name in GAMES for variant in SUBJECTS[name].variants]
every_variant = pytest.mark.parametrize(("name", "given", "seats"), VARIANTS)


def moments(name, given, seats, rounds):
    """Every state of some random rounds, each handed the one before it."""
    game, chance, whim, round = GAMES[name], RandomChance(seats), random.Random(7), None
    rules = game.read_rules(given, seats)
    for _ in range(rounds // 3 if name in LONG_HANDS else rounds):
        stacks = [whim.choice([3, 12, 60, 400, 1000]) * CHIP for _ in range(seats)]
        round = game.start(rules, stacks, chance, round)
        told = None
        for _ in range(500):
            yield round, stacks
            if round.over:
                break
            seat = whim.choice(game.to_act(round))
            told = game.tell(round, seat_names(seats), [seat], told)
            round = game.apply(round, seat, random_action(told.view(seat), whim), chance)
        assert round.over


def view_of(game, round, viewer):
    return game.view(round, viewer, seat_names(len(round.stacks)))


@every_variant
def test_rounds_end_and_chips_are_conserved(name, given, seats):
    told = None
    for round, opening in moments(name, given, seats, 150):
        # Step by step as at a table, and at the end from nothing.
        told = GAMES[name].tell(round, seat_names(seats), (), None if round.over else told)
        view = told.view(None)
        assert all(type(stack) is int and stack >= 0 for stack in round.stacks)
        if round.over:
            assert sum(round.stacks) + SUBJECTS[name].house_take(round, view) == sum(opening)
            assert [to_chips(seat.net or 0) for seat in view.seats] == [
                after - before for after, before in zip(round.stacks, opening, strict=True)
            ]
        elif not any(event.kind == "surrender" for event in view.events):
            assert sum(round.stacks) + sum(to_chips(seat.staked) for seat in view.seats) == sum(opening)


@every_variant
def test_every_offered_option_is_accepted_and_nothing_else(name, given, seats):
    game, chance, whim = GAMES[name], RandomChance(3), random.Random(3)
    stepwise = None
    for round, _ in moments(name, given, seats, 25):
        told = game.tell(round, seat_names(seats), range(seats))
        stepwise = game.tell(round, seat_names(seats), (), stepwise)
        assert stepwise.view(None) == told.view(None)
        for seat in range(seats):
            view = told.view(seat)
            assert view.options == game.options(round, seat)
            assert round.over or bool(view.options) == (seat in game.to_act(round))
            assert len({option.key for option in view.options}) == len(view.options)
            allowed = [game.harmless(round, seat)] if seat in game.to_act(round) else []
            refused = [text for text in SUBJECTS[name].verbs if not view.option(text.split()[0])] + [
                "",
                "dance",
            ]
            for option in view.options:
                allowed.append(random_action(replace(view, options=(option,)), whim))
                if option.takes_amount:
                    allowed += [f"{option.verb} {option.min}", f"{option.verb} {option.max}"]
                    refused += [f"{option.verb} {option.min - 1}", f"{option.verb} {option.max + 1}"]
                    (allowed if view.rules.get("limit") == "fixed" else refused).append(option.verb)
            for action in allowed:
                assert game.apply(round, seat, action, chance) != round
            for action in refused:
                with pytest.raises((IllegalMoveError, UnreadableError)):
                    game.apply(round, seat, action, chance)


@every_variant
def test_a_record_replays_to_the_same_end_and_a_round_survives_storage(name, given, seats):
    game = GAMES[name]
    for round, _ in moments(name, given, seats, 100):
        table = TableOf(id="t", game_name=name, rules=round.rules, host=None, buy_in=0, seats=(), round=round)
        assert from_row(to_row(table)).round == round
        if round.over:
            again = replay(read_record(encode(game.record(round))))
            assert (again.refused, again.round.over, again.round.stacks) == (None, True, round.stacks)
            assert game.findings(again.round) == game.findings(round)


@every_variant
def test_the_changes_of_its_events_add_up_to_the_view(name, given, seats):
    def table(view):
        seats = [(seat.stack, seat.staked, seat.playing, seat.drew) for seat in view.seats]
        hands = [[(hand.cards, hand.text) for hand in seat.hands if hand.cards] for seat in view.seats]
        return seats, hands, view.dealer, view.board, view.second_board, view.pots

    whim, compared = random.Random(2), 0
    for round, _ in moments(name, given, seats, 25):
        view = view_of(GAMES[name], round, whim.choice([None, *range(seats)]))
        if view.events:
            *_, last = views_of(view)
            assert table(last) == table(view)
            # The bets are swept by the event that follows a betting round.
            assert not any(seat.bet for seat in view.seats) or [seat.bet for seat in last.seats] == [
                seat.bet for seat in view.seats
            ]
            compared += 1
    assert compared >= 25


def with_other_hidden_cards(record, places, whim):
    """The same record, with other cards in those places and in the undealt rest of the deck."""
    deck = record.deck.split()
    cards = GAMES[record.game].variant.deck if is_poker(record.game) else DECK
    hidden = list(dict.fromkeys(deck[place] for place in places))  # a discard may be dealt again
    spare = [card for card in cards if card not in deck] + hidden
    whim.shuffle(spare)
    swaps = {card: spare.pop() for card in hidden}
    deck = [swaps[card] if place in places else card for place, card in enumerate(deck)]
    actions = [" ".join(swaps.get(word, word) for word in action.split()) for action in record.actions]
    return replace(record, deck=" ".join(deck + list(set(spare) - set(deck))), actions=tuple(actions))


@every_variant
def test_a_view_does_not_change_when_cards_hidden_from_its_viewer_do(name, given, seats):
    game, whim, compared = GAMES[name], random.Random(5), 0
    for live, _ in moments(name, given, seats, 25):
        record = game.record(live)
        round, viewer = replay(record).round, whim.choice([None, *range(seats)])
        try:
            other = replay(with_other_hidden_cards(record, SUBJECTS[name].hidden_places(round, viewer), whim))
        except InputError:
            continue
        # A swap may rightly change the course of play: a dealer's natural, or a mucked hand that wins.
        if (other.refused, other.round.over, other.round.stacks) != (None, round.over, round.stacks):
            continue
        if not round.over or game.findings(other.round) == game.findings(round):
            assert view_of(game, other.round, viewer) == view_of(game, round, viewer)
            compared += 1
    assert compared >= 25

"""A spot's betting, and what is refused."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError, LimitError
from feltwork.games.records import Record
from feltwork.games.replay import replay
from feltwork.odds import Solver, Spot
from feltwork.odds.poker.solver.spot import read_spot
from feltwork.odds.poker.solver.tree import Decision, SpotTree

SPOT = Spot("KsQd7h4c2s", "AA,65s", "JJ,77", 100, 1000)


def moves(line="", **changes):
    return Solver(replace(SPOT, **changes)).at(line).moves


@pytest.mark.parametrize(
    ("sizes", "totals"),
    [
        ("33%,75%,a", (33, 75, 1000)),
        ("75 %; 33%  All-in", (33, 75, 1000)),
        ("12.5%, 0.1%", (1, 13)),
        ("2/3, pot, 120c, 120%", (67, 100, 120)),
        ("5000%,a", (1000,)),
        ("none", ()),
        ("", ()),
    ],
)
def test_sizes_are_rounded_kept_legal_and_made_one_where_equal(sizes, totals):
    assert moves(river=sizes) == ("check", *(f"bet {total}" for total in totals))


def test_a_raise_is_a_share_of_the_pot_after_the_call_or_a_multiple_of_the_bet():
    assert moves("bet 75", raises="60%,3x,1.1x") == ("fold", "call", "raise 150", "raise 225")
    assert moves("bet 75, raise 325", raises="100%") == ("fold", "call", "raise 1000")


@pytest.mark.parametrize("sizes", ["oop: 25%; ip: 50%,a", "IP=50% a, OOP=25%", "25%; ip: 50%,a"])
def test_each_player_can_have_sizes_of_their_own(sizes):
    assert moves(river=sizes) == ("check", "bet 25")
    assert moves("check", river=sizes) == ("check", "bet 50", "bet 1000")


def test_an_added_line_puts_its_bets_there_and_nowhere_else():
    added = {"board": "KsQd7h4c", "added": ("x b137 r400 call, 2s, bet 1",)}
    assert moves("check", **added) == ("check", "bet 75", "bet 137")
    assert moves("check, bet 137", **added) == ("fold", "call", "raise 400", "raise 511")
    assert moves("check, bet 137, raise to 400, call, 9h", **added) == ("check", "bet 1", "bet 600")
    assert moves("check, check, 9h", **added) == ("check", "bet 75")


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_the_least_and_the_most_of_every_bet_are_the_engines(limit):
    sizes = dict.fromkeys(("flop", "turn", "river", "raises"), "0.1%,a")
    tree = SpotTree(read_spot(Spot("2c3d4h", "AsAh", "KsKh", 20, 65, limit=limit, min_bet=10, **sizes)))
    waiting = [(tree.rounds[0].decisions[0], ["1 call", "0 check"])]
    for node, actions in waiting:
        if isinstance(node, Decision):
            assert set(map(str, node.moves)) - {"fold"} == engines_moves(limit, actions, node.player)
            waiting += [(after, [*actions, f"{node.player} {move}"]) for move, after in node.moves.items()]
        elif node and node.next:
            waiting += [(first, actions) for first in node.next.decisions[:1]]
    assert len(waiting) > 100


def engines_moves(limit, actions, seat):
    stacks, deck = (Decimal(75),) * 2, "As Ks Ah Kh 2c 3d 4h 9c Td"
    played = replay(
        Record(game="holdem", rules={"limit": limit}, stacks=stacks, first=0, deck=deck, actions=actions)
    )
    assert not played.refused
    found = set()
    for option in played.game.options(played.round, seat):
        if option.verb in ("bet", "raise"):
            found |= {f"{option.verb} {option.min}", f"{option.verb} {option.max}"}
        elif option.verb in ("check", "call"):
            found.add(option.verb)
    return found


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"board": "KsQd"}, "board", "three to five cards"),
        ({"board": "KsQdKs"}, "board", "Ks is there twice"),
        ({"board": "KsQdXx"}, "board", "not a card"),
        ({"oop": " "}, "oop", "empty"),
        ({"ip": "KsKh"}, "ip", "a card of the board"),
        ({"oop": "AsAh", "ip": "AsJs"}, "ip", "shares a card"),
        ({"oop": "AsAh", "ip": "AsJs,JJ:1e-7"}, "ip", "shares a card"),
        ({"pot": 0}, "pot", "Use 1 to"),
        ({"pot": 5.5}, "pot", "whole number of chips"),
        ({"stack": 97.5}, "stack", "whole number of chips"),
        ({"locks": ("".join(f"bet {n}: random;" for n in range(1, 5000)),)}, "locks", "up to 30 moves"),
        ({"stack": -1}, "stack", "Use 0 to"),
        ({"river": "50"}, "river", "50% of the pot, or 50c"),
        ({"river": "33,5%"}, "river", "needs its unit"),
        ({"river": "0%"}, "river", "not a size"),
        ({"river": "2x"}, "river", "for raises"),
        ({"river": "ip: 50%"}, "river", "leaves a player out"),
        ({"limit": "spread"}, "limit", "no, pot or fixed"),
        ({"limit": "fixed"}, "min_bet", "fixed limit needs it"),
        ({"added": ("bet 1001",)}, "added", "check or bet from 1 to 1000"),
        ({"added": ("bet 50, raise 60",)}, "added", "raise from 100 to 1000"),
        ({"added": ("check, check, bet 5",)}, "added", "after the betting is over"),
        ({"locks": ("bet 75: AA:0.5",)}, "locks", "add up to 50%"),
        ({"locks": ("bet 70: AA",)}, "locks", "Choose check or bet 75"),
        ({"locks": ("bet 75: KQs",)}, "locks", "names no hand"),
        ({"locks": ("check: AA", "check: 65s")}, "locks", "one node"),
        ({"board": "KsQd7h4c", "locks": ("x x As = check: AsAh",)}, "locks", "names no hand"),
        ({"locks": ("check, check = check: AA",)}, "locks", "Nobody is to act"),
        ({"prizes": (5, 3)}, "stacks", "stacks of all"),
        ({"stacks": (1000, 1000)}, "stacks", "only with prizes"),
        ({"prizes": (5,), "stacks": (900, 1000)}, "stacks", "must be the spot's stack"),
        ({"prizes": (3, 5), "stacks": (1000, 1000, 5)}, "prizes", "largest first"),
        ({"prizes": (5, 5), "stacks": (1000, 1000)}, "prizes", "nothing to play for"),
    ],
)
def test_a_bad_spot_is_refused_with_its_field_and_cause(changes, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        Solver(replace(SPOT, **changes))
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bet 70", "Choose check or bet 75"),
        ("check, check, check", "A new card comes"),
        ("check, check, Ks", "not on the board"),
        ("bet 75, fold, 2s", "betting is over"),
        ("shove", "neither a move nor a card"),
    ],
)
def test_a_line_that_the_tree_lacks_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        moves(line, board="KsQd7h4c")


def test_endless_small_raises_are_refused():
    with pytest.raises(LimitError, match="more than 100 raises"):
        Solver(replace(SPOT, stack=10**6, raises="1c"))
    with pytest.raises(LimitError, match="40,000 decisions"):
        Solver(replace(SPOT, stack=10**6, raises="1c,30%"))


def test_a_spot_too_large_for_the_memory_is_refused_with_its_size():
    wide = Spot("Ks8d3h", "random", "random", 20, 2000, *["25%,50%,100%,200%"] * 3, raises="100%")
    with pytest.raises(LimitError, match=r"needs [0-9]{2,3},[0-9]{3} MB .* fewer sizes"):
        Solver(wide, megabytes=1000)

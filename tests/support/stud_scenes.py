"""Eight at stud hi-lo: on a bench for any face, and as scenes like those in scenes.py."""

from contextlib import contextmanager

from tests.support.bench import Bench
from tests.support.poker_scenes import deal, in_turn
from tests.support.scenes import NAMES, friends, poker_deck

# Two cards down, four up and one down. The eighth seat folds on its first three.
_HANDS = (
    "Ah 2h 6h 4h Kh 8s 9d",
    "Ks Kd Kc Ts Td 9s 5s",
    "As 3s 2c 4c 7d Qs Jc",
    "Tc Th Js Jd 9c 5c 2d",
    "Qh Qd Qc 8h 7s 3d 2s",
    "Ac 3c 5d 6d 8d Jh 9h",
    "4d 4s 7c 8c 6s 5h Ad",
)
_THIRD = poker_deck([*(hand[:8] for hand in _HANDS), "3h 6c 7h"])
_DECK = f"{_THIRD} {poker_deck([hand[9:] for hand in _HANDS])}"
_SHORT_STACKS = ("stack 1 21", "stack 2 41")  # which make two side pots


def _round(bet, players):
    return f"bet {bet}" + ", call" * (players - 1)


_TO_FOURTH = "bet 10, call, call, call, call, fold, call, call"
_TO_SEVENTH = f"{_TO_FOURTH}, {_round(10, 7)}, {_round(20, 6)}, {_round(20, 5)}"
TO_THE_LAST_BET = f"{_TO_SEVENTH}, bet 20, call"
TO_THE_SHOWDOWN = f"{_TO_SEVENTH}, {_round(20, 5)}"
# Nobody folds, so the deck cannot give each a last card.
TO_THE_SHARED_CARD = "bringin" + ", call" * 7 + ", check" * 24


def stud_bench(script, deck=_DECK, **settings):
    bench = Bench("stud8", NAMES[:8], deck, seats=8, **settings)
    bench.do("Ada", *_SHORT_STACKS, "deal")
    for move in filter(None, script.split(", ")):
        bench.do(bench.to_act(), move)
    return bench


@contextmanager
def _stud(server, browser, script, you=0):
    with friends(server, browser, "stud8", 8, _DECK, you=you) as seated:
        seated[0].do(*_SHORT_STACKS)
        deal(seated)
        if script:
            in_turn(seated, script)
        browser.reload()  # which spares the test the replay of every move
        browser.find(".mine .card")
        yield seated


@contextmanager
def bringing_in(server, browser):
    with _stud(server, browser, "", you=2) as seated:
        browser.find("#do-bringin")
        yield seated


@contextmanager
def seventh_street(server, browser):
    with _stud(server, browser, TO_THE_LAST_BET):
        browser.click("#close-primer")
        yield


@contextmanager
def shared_card(server, browser):
    with _stud(server, browser, TO_THE_SHARED_CARD):
        browser.click("#close-primer")
        yield


@contextmanager
def high_and_low(server, browser):
    with _stud(server, browser, TO_THE_SHOWDOWN) as seated:
        browser.find("#result")
        yield seated


@contextmanager
def past_stud_hand(server, browser):
    with _stud(server, browser, TO_THE_SHOWDOWN):
        browser.open(f"{server.url}/history/1")
        browser.click("#do-end")
        browser.sees("#pots", "Low")
        yield


@contextmanager
def five_cards_and_two_boards(server, browser):
    """A bomb pot of five-card Omaha, for hundredths."""
    cents = {"small_blind": 0.25, "big_blind": 0.5}
    with friends(server, browser, "omaha5", 8, rules=cents, stack=20) as seated:
        seated[0].do("bomb 2", "deal")
        in_turn(seated, "check" + ", check" * 23)
        browser.reload()
        browser.find("#result")
        browser.click("#close-primer")
        yield


TABLES = (seventh_street, shared_card, high_and_low, past_stud_hand, five_cards_and_two_boards)

"""Hold'em and Omaha in telling states. They are scenes like those in scenes.py."""

from contextlib import contextmanager

from tests.support.scenes import LONG_NAMES, friends, poker_deck

# From the small blind, clockwise.
HOLDEM_HANDS = ("7c 2d", "9s 8s", "Jc 4h", "Qs Qd", "6d 3c", "Ah Kh", "Td 5s", "8c 3d", "Ac Jd", "9d 2c")
OMAHA_HANDS = (
    "Ts Tc 9c 8d",
    "As Ad 7s 6c",
    "Ks Kc Qd Jd",
    "9s 8s 7d 6d",
    "Qs Qc 4s 3c",
    "5s 5c 4d 3d",
    "Js Jc Td 9d",
    "Ac 8c 7c 2s",
    "6s 6h 4c 3s",
    "Ah Qh Kd 2d",
)


def in_turn(sockets, script):
    """Moves such as `call, raise 30, fold`, each by whoever is to act."""
    for move in script.split(", "):
        newest = max(sockets, key=lambda socket: socket.view["version"]).view
        (actor,) = [socket for socket, seat in zip(sockets, newest["seats"], strict=False) if seat["to_act"]]
        actor.until(lambda view, newest=newest: view["version"] >= newest["version"])
        actor.do(move)


def deal(sockets):
    newest = max(socket.view["version"] for socket in sockets)
    sockets[0].until(lambda view: view["version"] >= newest)
    sockets[0].do("deal")


@contextmanager
def _holdem(server, browser, count, script, you=5, **settings):
    deck = poker_deck(HOLDEM_HANDS[:count], "Kd 9h 4d Qh 7h")
    with friends(server, browser, "holdem", count, deck, you=you, **settings) as seated:
        deal(seated)
        in_turn(seated, script)
        yield seated


@contextmanager
def heads_up(server, browser):
    with _holdem(server, browser, 2, "call", you=0):
        browser.find("#do-check, #do-fold")
        yield


@contextmanager
def before_the_flop(server, browser):
    with _holdem(server, browser, 10, "call, raise 30, call", clock=60, names=LONG_NAMES):
        browser.sees("#do-call", "Call 30")
        yield


_TO_THE_TURN = "fold, raise 30, fold, call, fold, call, check, bet 60, call, call"


@contextmanager
def on_the_turn(server, browser):
    with _holdem(server, browser, 6, f"{_TO_THE_TURN}, bet 90, raise 240", clock=60):
        browser.sees("#do-call", "Call 240")
        yield


@contextmanager
def holdem_showdown(server, browser):
    script = "fold, raise 30, fold, call, fold, fold, call, fold, call, check, bet 60, call, call, call"
    with _holdem(server, browser, 9, f"{script}, check, allin, call, call, call"):
        browser.reload()
        browser.find("#result")
        yield


@contextmanager
def _ten_at_omaha(server, browser, script):
    """A first hand leaves the stacks unequal. In the second the browser has the button."""
    with friends(server, browser, "omaha", 10, rules={"limit": "no"}) as seated:
        deal(seated)
        in_turn(seated, "raise 200, call, fold, fold, raise 600" + ", fold" * 7)
        server.chance.stack(poker_deck(OMAHA_HANDS, "Kh Th 5d 2c 7h"))
        deal(seated)
        in_turn(seated, script)
        browser.reload()  # which spares the test the replay of every move
        yield


@contextmanager
def omaha_side_pots(server, browser):
    with _ten_at_omaha(server, browser, "allin, call, allin, call, fold, allin, allin"):
        browser.sees("#pots", "Side pot")
        browser.find("#do-fold")
        yield


@contextmanager
def omaha_showdown(server, browser):
    with _ten_at_omaha(
        server, browser, "allin, call, allin, call, allin, allin, allin, call, allin, allin, allin"
    ):
        browser.find("#result")
        yield


@contextmanager
def straddled(server, browser):
    with _holdem(server, browser, 6, "call, fold", rules={"straddle": True}, clock=60, time_bank=120):
        browser.sees("#do-call", "Call 20")
        yield


@contextmanager
def asked_to_run_it_twice(server, browser):
    """All in on the flop. The other player has agreed."""
    deck = poker_deck(HOLDEM_HANDS[:6], "Kd 9h 4d Qh 7h Qc 2s")
    with friends(server, browser, "holdem", 6, deck, you=5, rules={"run_twice": True}) as seated:
        deal(seated)
        in_turn(seated, "fold, raise 30, fold, call, fold, fold, allin, call, twice")
        browser.reload()
        browser.find("#do-twice")
        yield seated


@contextmanager
def ten_run_twice(server, browser):
    deck = poker_deck(OMAHA_HANDS, "Kh Th 5d 2c 7h 2h 3h 4h 5h 8h")
    with friends(server, browser, "omaha", 10, deck, rules={"limit": "no", "run_twice": True}) as seated:
        deal(seated)
        in_turn(seated, "allin" + ", call" * 9 + ", twice" * 10)
        browser.reload()
        browser.find("#result")
        yield


@contextmanager
def may_show(server, browser):
    """The browser has won a pot without a showdown."""
    with _holdem(server, browser, 6, "fold, fold, fold, raise 30, fold, fold") as seated:
        browser.find("#do-show")
        yield seated


@contextmanager
def past_hand(server, browser):
    with asked_to_run_it_twice(server, browser) as seated:
        in_turn(seated, "twice")
        browser.open(f"{server.url}/history/1")
        browser.click("#do-street-1")
        yield


TABLES = (
    heads_up,
    before_the_flop,
    on_the_turn,
    holdem_showdown,
    omaha_side_pots,
    omaha_showdown,
    straddled,
    may_show,
    ten_run_twice,
    past_hand,
)

"""Records every byte sent to each player and to a watcher, and looks for cards that they may not see."""

import contextlib
import random
import re

import pytest

from feltwork.cards import DECK, card_label, card_name
from feltwork.protocol import decode_message, encode
from feltwork.room import Limits
from feltwork.room.formats import from_row
from tests.support.guests import Guest
from tests.support.players import random_action
from tests.support.servers import ThreadServer

SPELLINGS = {form.lower(): card for card in DECK for form in (card_label(card), card_name(card))}
# A code counts wherever it stands, in a run such as AsKd too, but not as part of a word.
CODES = re.compile(r"(?<![A-Za-z0-9])(?:[2-9TJQKA][shdc])+(?![A-Za-z0-9])")


def cards_named_in(text):
    codes = {run[at : at + 2] for run in CODES.findall(text) for at in range(0, len(run), 2)}
    text = text.lower()
    return codes | {card for form, card in SPELLINGS.items() if form in text}


def may_see(table, seat):
    round = table.round
    if table.game_name == "blackjack":
        return {*round.dealer, *(card for own in round.hands for hand in own for card in hand.cards)}
    shown = {card for step in round.steps if step.kind in ("show", "show_card") for card in step.cards}
    shown |= {*round.board, *round.second_board}
    own = round.holdings.get(seat)
    return shown | ({*own.cards, *own.thrown} if own else set())


def test_the_search_finds_a_card_in_any_form():
    assert cards_named_in('{"deck":"AsKd","text":"Ten of clubs, 2♥","name":"Ada"}') == {
        "As",
        "Kd",
        "Tc",
        "2h",
    }


@pytest.mark.parametrize("changes", [False, True], ids=["whole views", "changes"])
@pytest.mark.parametrize(
    ("game", "rules"), [("draw", {}), ("holdem", {}), ("blackjack", {"decks": 1, "penetration": 0})]
)
def test_no_hidden_card_is_ever_sent(game, rules, changes):
    whim, found = random.Random(1), [set() for _ in range(4)]
    with ThreadServer(limits=Limits(commands=10_000)) as server, contextlib.ExitStack() as exits:
        guests = [Guest(server, name) for name in ("Ada", "Bo", "Cy", "Watcher")]
        table_id = guests[0].make_table(game, seats=3, rules=rules)
        sockets = [exits.enter_context(guest.join(table_id, changes=changes)) for guest in guests]
        version = [socket.do("sit") for socket in sockets[:3]][-1]["version"]
        sockets[0].until(lambda view: view["version"] == version)
        while sockets[0].view["number"] < 20:
            mover = whim.choice([socket for socket in sockets if socket.verbs])
            version = mover.do(random_action(decode_message(encode(mover.view)), whim))["version"]
            table = from_row(server.store.tables.load(table_id))
            for seat, (guest, socket) in enumerate(zip(guests, sockets, strict=True)):
                socket.until(lambda view: view["version"] == version)  # noqa: B023
                sent = socket.received
                if whim.random() < 0.1:
                    assert (
                        socket.attempt(whim.choice(["discard", "raise 99999", "peek"]))["type"] == "refused"
                    )
                    sent += [guest.call("GET", path).text for path in (f"/t/{table_id}", "/api/me/tables")]
                named = cards_named_in("\n".join(sent))
                assert named <= may_see(table, seat)
                in_sight = {
                    card for hand in (socket.view["seats"][seat % 3]["hands"]) for card in hand["cards"]
                }
                found[seat] |= named
                assert in_sight - {"??"} <= found[seat], "the search has missed a card that was sent"
                sent.clear()

"""The poker review, the page on a decision, and the drill of one's own mistakes, from link to link."""

from contextlib import aclosing

import pytest
from msgspec.structs import replace

from feltwork.client import connect
from feltwork.coach.poker.addresses import decision_address
from feltwork.coach.poker.decisions import decisions
from feltwork.coach.poker.drills import asking
from feltwork.coach.poker.hints import hint
from feltwork.errors import InputError
from feltwork.games.hand_history import hand_of
from feltwork.games.poker.site import Post, Site
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.protocol import encode
from feltwork.protocol.documents import Cards, Document, Entries, Grid, Links, ReportRequest, Working
from feltwork.store import Store
from feltwork.store.rounds import append_rounds
from tests.support.documents import of_kind
from tests.support.poker_decisions import TO_THE_RIVER, seen
from tests.support.site_hands import only_hand, stars

RIVER = (["6s 4h", "Kd Qc"], "Ks Th 8h Jd 2s", *TO_THE_RIVER, "0 check", "1 bet 200")
BLINDS = (Post("small_blind", 1, 500), Post("big_blind", 0, 1000))
HANDS = [
    seen(["As Ah", "Kh Qd"], "", "1 raise 30", "0 fold"),
    seen(*RIVER, "0 call"),
    seen(["7s 2h", "Kh Qd"], "", "1 raise 30", "0 fold"),
]


@pytest.fixture
async def client(tmp_path):
    store = Store(db := str(tmp_path / "played.db"))
    me = store.players.local().id
    with store.database.writing() as connection:
        append_rounds(connection, [new_round(me, PlayedRound(view), at_own_table=False) for view in HANDS])
    store.close()
    async with connect(db=db) as client:
        yield client


async def opened(client, address, action=""):
    return [step async for step in client.report(ReportRequest(address, action=action))][-1]


async def pressed(client, document, name):
    link = links(document)[name]
    return await opened(client, link.to or document.address, link.action)


def links(document):
    every = [*document.links, *(link for block in of_kind(document, Links) for link in block.links)]
    return {link.name or link.action: link for link in every}


def costliest(document):
    return [entry.to for block in of_kind(document, Entries) for entry in block.entries]


async def test_a_review_that_is_stopped_has_graded_the_biggest_pot_and_can_go_on(client):
    async with aclosing(client.report(ReportRequest("/poker-review"))) as steps:
        async for step in steps:
            if isinstance(step, Working) and step.share:
                break
    stopped = await opened(client, step.if_stopped)
    assert [to.partition("&")[0] for to in costliest(stopped)] == ["/poker-decision?round=2"]
    whole = await pressed(client, stopped, "rest")
    assert [to.partition("&")[0][-1] for to in costliest(whole)] == ["2", "1"]
    assert "rest" not in links(whole)


async def test_a_mistake_opens_in_the_solver_at_its_line_with_the_players_hand(client):
    decision = await opened(client, costliest(await opened(client, "/poker-review"))[0])
    assert (bool(links(decision)["previous"].to), links(decision)["next"].to) == (True, "")
    solved = await pressed(client, decision, "solve")
    assert isinstance(solved, Document)
    assert "line=check%2C+bet+200" in solved.address
    assert "hand=64o" in solved.address
    assert {"fold", "call"} <= links(solved).keys()
    assert len(solved.address) < 1000
    assert (await opened(client, solved.address)).blocks == solved.blocks


async def test_an_imported_hand_opens_in_the_solver_in_its_own_cents(client, tmp_path):
    (tmp_path / "hand.txt").write_text(stars(1), "utf-8")
    await client.history.import_file(tmp_path / "hand.txt")
    river = await opened(client, f"/poker-decision?round={len(HANDS) + 1}&step=99")
    solved = await pressed(client, river, "solve")
    assert {"line=check", "hand=AKo"} <= set(solved.address.partition("?")[2].split("&"))
    assert ("check" in links(solved), b"205 in the pot" in encode(solved)) == (True, True)
    assert "hundredths" in solved.lead


async def test_a_decision_among_three_says_why_it_does_not_open_in_the_solver(client):
    view = seen(["As Ah", "Kh Qd", "7c 7d"], "2c 3d 8h", "2 call", "0 call", "1 check")
    decision = await opened(client, decision_address(hand_of(view)))
    assert "solve" not in links(decision)
    assert b"two players" in encode(decision)


async def test_ones_own_mistakes_are_drilled_with_the_cards_that_were_held(client):
    asked, held = await pressed(client, await opened(client, "/poker-review"), "mistakes"), set()
    for _ in range(2):
        cards = tuple(of_kind(asked, Cards)[0].holdings[0].cards)
        held.add(cards)
        asked = await pressed(client, asked, "fold")
        assert ("next" in links(asked)) == (cards == ("As", "Ah"))  # a wrong answer stays on show
        asked = await pressed(client, asked, "next") if "next" in links(asked) else asked
    assert held == {("As", "Ah"), ("6s", "4h")}


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": ("6s6s", "")},
        {"cards": ("", "")},
        {"cards": ("Xx4h", "")},
        {"board": "KsTh"},
        {"game": "blackjack"},
        {"moves": ("7 call",)},
        {"moves": ("x",)},
        {"names": ()},
        {"stacks": (10**400, 10**400)},
        {"stacks": (None, None)},
        {"rules": {"big_blind": -1}},
        {"names": ("A" * 100_000, "Bob")},
        {"site": Site(posts=(Post("dead_blind", 0, -1000), *BLINDS))},
        {"site": Site(posts=BLINDS, runs=10**9), "moves": ("1 allin", "0 call")},
    ],
)
async def test_a_damaged_hand_in_an_address_is_refused_in_words(client, damage):
    with pytest.raises(InputError):
        await opened(client, decision_address(replace(hand_of(seen(*RIVER)), **damage)))


async def test_a_hint_before_the_flop_leads_to_the_solved_ranges_at_its_place(client):
    advice = hint(seen(["As Ah", "Kh Qd"], "", "1 raise 30", stacks=[400, 400]))
    ranges = await pressed(client, await opened(client, advice.link.to), "ranges")
    assert b"The pot is 4 big blinds, with 39 behind" in encode(ranges)
    assert {line.do.replace(" ", "") for line in advice.lines} <= links(ranges).keys()
    onward = await opened(client, ranges.address + links(ranges)[advice.lines[0].do.replace(" ", "")].to)
    assert links(onward)["previous"].to


async def test_a_long_war_of_raises_is_not_solved_by_any_way_in(client):
    raises = [f"{at % 2} raise {10 * at + 10}" for at in range(1, 23)]
    view = seen(["As Ah", "Kh Qd"], "2c 3d 8h", *raises, "1 call")
    assert hint(view).lines == ()
    decision = await opened(client, where := decision_address(hand_of(view)))
    assert (of_kind(decision, Grid), links(decision)) == ([], {})
    before_the_flop = decision_address(hand_of(seen(["As Ah", "Kh Qd"], "", *raises[:-1])))
    for page, address in (("solver", where), ("ranges", before_the_flop)):
        with pytest.raises(InputError, match="20"):
            await opened(client, address.replace("poker-decision", f"poker-{page}"))


def test_a_drill_of_another_rooms_hand_can_end_another_way(history, hurried):
    *_, turn, _ = decisions(only_hand(history, stars(1))[1])
    bets = replace(turn.hand, moves=(*turn.hand.moves[:-1], f"{turn.hand.moves[-1].split()[0]} bet 1"))
    assert "That ends the hand" in asking.mark(asking.Asked(asking.OWN, "1/7", 0, 0, bets), "fold").text

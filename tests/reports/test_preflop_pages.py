"""The pages of solved ranges, and of push or fold."""

import pytest
from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.client import connect
from feltwork.coach.question_ids import write_id
from feltwork.errors import InputError
from feltwork.games.example_hands import example_hand, with_moves
from feltwork.protocol.documents import Figures, Grid, Links, ReportRequest, address, resolved
from tests.support.documents import of_kind
from tests.support.visits import in_order, visit


@pytest.fixture
async def ask():
    async with connect(db=":memory:") as client:

        async def last(where, values=None, **request):
            return [step async for step in client.report(ReportRequest(where, values or {}, **request))][-1]

        yield last


def shares(document):
    return {one.label: float(one.text.removesuffix("%")) for one in of_kind(document, Figures)[0].figures}


def link(document, name):
    links = [one for block in of_kind(document, Links) for one in block.links]
    return resolved(next(one.to for one in links if one.name == name), document)


async def test_a_line_is_walked_to_an_all_in_and_back(ask):
    page = await ask("/poker-ranges", {"seats": "2", "depth": "10"}, changed="depth")
    assert shares(page)["All-in"] == pytest.approx(58, abs=1)
    page = await ask(link(page, "raise100"))
    assert shares(page)["Call"] == pytest.approx(37, abs=1)
    over = await ask(link(page, "call"))
    assert not of_kind(over, Figures)
    assert shares(await ask(link(over, "previous"))) == shares(page)


async def test_another_size_is_typed_in_big_blinds_and_a_changed_table_starts_afresh(ask):
    page = await ask("/poker-ranges?seats=2", {"size": "4,5"}, action="size")
    assert "line=raise+45" in page.address
    assert shares(page)["Fold"] > shares(await ask("/poker-ranges?seats=2&line=raise+25"))["Fold"]
    assert "raise" not in (await ask(page.address, {"seats": "3"}, changed="seats")).address


async def test_a_decision_that_was_played_opens_with_its_own_stacks(ask):
    hand = with_moves(example_hand([100 * CHIP] * 2), ["allin"])
    hand = replace(hand, rules={}, hero=1, cards=("", "AsKs"))
    page = await ask(address("poker-ranges", decision=write_id(hand)))
    assert shares(page)["Call"] == pytest.approx(37, abs=1)
    assert not of_kind(await ask(link(page, "call")), Figures)


@pytest.mark.parametrize(
    "stacks", ["2000 1000 1000", "2,000 1,000 1,000", "2000,1000,1000", "2000; 1000; 1000"]
)
async def test_stacks_are_read_as_people_type_them_and_valued_by_icm(ask, stacks):
    page = await ask("/poker-push-fold", {"stacks": stacks, "prizes": "50%/30%/20%"}, action="solve")
    rows = [row[:3] for row in of_kind(page, Grid)[0].rows]
    assert rows == [["Button", "10", "38.3%"], ["Small blind", "5", "30.8%"], ["Big blind", "5", "30.8%"]]


@pytest.mark.parametrize(
    ("page", "field", "text"),
    [
        ("poker-push-fold", "stacks", "1000"),
        ("poker-push-fold", "stacks", "1,000,2,000"),
        ("poker-push-fold", "stacks", "0 500"),
        ("poker-push-fold", "stacks", "5 " * 11),
        ("poker-push-fold", "prizes", "20 30 50"),
        ("poker-push-fold", "prizes", "5 4 3 2 1"),
        ("poker-push-fold", "big_blind", "0"),
        ("poker-push-fold", "ante", "lots"),
        ("poker-ranges", "seats", "11"),
        ("poker-ranges", "depth", "²"),
        ("poker-ranges", "ante", "x"),
        ("poker-ranges", "size", "1.5"),
    ],
)
async def test_a_bad_value_is_refused_beside_its_field(ask, page, field, text):
    with pytest.raises(InputError) as refusal:
        await ask(f"/{page}", {field: text}, action="size")
    assert refusal.value.field == field


def test_both_pages_are_walked_in_the_terminal():
    said = visit("coach", "poker-ranges", "raise25", "fold", "back", "poker-push-fold", "call4")
    in_order(said, "Under the gun to act", "Hijack to act", "Cutoff to act", "Big blind against cutoff")

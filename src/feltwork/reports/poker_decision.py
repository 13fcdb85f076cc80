"""One decision of poker: from a round of the history, or from a hand that the address holds."""

from msgspec.structs import replace

from feltwork.coach.poker.addresses import read_decision
from feltwork.display.documents import past_address
from feltwork.errors import NotFoundError
from feltwork.history.formats.csv_values import read_whole
from feltwork.protocol.documents import Document, Link
from feltwork.reports.registry import Asked, report


@report("poker-decision", "A decision", costly=True)
async def poker_decision(asked: Asked) -> Document:
    poker = asked.lessons.poker
    if "round" not in asked.values:
        return await poker.study(read_decision(asked.values.get("decision", "")))
    number = read_whole(asked.values["round"], "round's number")
    step = read_whole(asked.values.get("step", "1"), "step") - 1
    if not (faced := await poker.decisions(number)):
        raise NotFoundError(f"You made no decision in round {number:,}. Choose another.")
    at = next((at for at, one in enumerate(faced) if one.step >= step), len(faced) - 1)
    places = ["", *(past_address(number, one.step) for one in faced), ""]
    links = [
        Link("Previous decision", places[at], name="previous", key="p"),
        Link("Next decision", places[at + 2], name="next", key="n"),
        Link("Replay the hand", f"/history/{number}?step={faced[at].step + 1}", name="replay", key="r"),
    ]
    document = await poker.study(faced[at])
    return replace(document, title=f"A decision in round {number:,}", links=links, address=places[at + 1])

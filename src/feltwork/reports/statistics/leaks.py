"""A player's leaks, with the review that finds them, and the hands of one."""

from msgspec.structs import replace

from feltwork.coach.poker.drills.asking import OWN
from feltwork.coach.poker.leaks import LEAST_DECISIONS, LEAST_MISTAKES
from feltwork.display.documents import past_address
from feltwork.errors import NotFoundError, quoted
from feltwork.games.narration import counted
from feltwork.history import History
from feltwork.protocol.documents import (
    Block,
    Document,
    Entries,
    Entry,
    Figure,
    Figures,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.statistics import HandFilter, Leak, Leaks
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.reviews.parts import mistake_entries
from feltwork.reports.statistics.filtering import LEAKS, address_of, filter_asked, page_of, while_counting
from feltwork.store.threads import in_thread

_TOO_FEW = (
    f"It takes {LEAST_DECISIONS} decisions of a kind, and {LEAST_MISTAKES} mistakes among them, "
    "to tell a leak from a slip."
)
_HOW = (
    "The coach solves the biggest pots first, at about a second a hand. It goes on while you play, "
    "and keeps what it has solved. Hold'em, Omaha and five-card draw are reviewed."
)


@report(LEAKS, "Poker leaks", "Where you lose most against the coach", costly=True)
async def poker_leaks(asked: Asked) -> Steps:
    given, studies = replace(filter_asked(asked), opponent=""), asked.room.studies

    async def make(history: History) -> Document:
        found = await studies.leaks(history, given)
        if spot := asked.values.get("spot"):
            return await _one_leak(asked, history, given, found, spot)
        return leaks_document(found, given)

    if asked.action == "review":
        await studies.review(History(asked.room.store, asked.player.id), given)
    elif asked.action == "stop":
        studies.stop_review(History(asked.room.store, asked.player.id))
    async for step in while_counting(asked, make):
        yield step


def leaks_document(found: Leaks, given: HandFilter) -> Document:
    def listing(title: str, too_few: bool, *notes: Block) -> list[Block]:
        entries = [_entry(leak, given) for leak in found.leaks if leak.too_few == too_few]
        return [Section(title, [*notes, Entries(title, entries)], "plain")] if entries else []

    parts = [
        _progress(found),
        *listing("Your leaks, the costliest first", False),
        *listing("Too few hands to tell", True, Paragraph(_TOO_FEW, "quiet")),
    ]
    page = page_of(LEAKS, "Poker leaks", _verdict(found), given, found.scope, Section("", parts, "plain"))
    # The verdict changes with each hand, and a screen reader would never be done with it.
    return replace(page, poll=f"after-{found.reviewed}", spoken="") if found.reviewing else page


def _verdict(found: Leaks) -> str:
    if not found.reviewed:
        return "The kinds of spot in which you lose most against the coach. No hand is reviewed yet."
    reviewed = f"In {counted(found.reviewed, 'reviewed hand')} for {found.scope.unit}"
    if not found.leaks:
        return f"{reviewed}, the coach found no mistake."
    if (worst := found.leaks[0]).too_few:
        return f"{reviewed}, there are too few of any kind of spot to tell a leak."
    return f"{reviewed}, you lost most when {worst.spot}: about {worst.big_blinds:,.1f} big blinds."


def _progress(found: Leaks) -> Section:
    if not found.hands:
        words = "None of these hands has a decision of yours in hold'em, Omaha or five-card draw."
        return Section("Nothing to review.", [Paragraph(words)], "empty", "progress")
    figure = Figure("Hands reviewed", f"{found.reviewed:,} of {found.hands:,}", "Under way" * found.reviewing)
    blocks: list[Block] = [Figures([figure], [("green", found.reviewed / found.hands)])]
    if found.reviewing:
        again = Link("See how far it is", action="refresh", key="r")  # for a terminal that cannot redraw
        blocks += [Paragraph(_HOW, "quiet"), Links([again, Link("Stop the review", action="stop", key="s")])]
    elif found.reviewed < found.hands:
        text = "Go on with the review" if found.reviewed else "Review these hands"
        blocks += [Paragraph(_HOW, "quiet"), Links([Link(text, action="review", key="r", primary=True)])]
    return Section("The review", blocks, name="progress")


def _entry(leak: Leak, given: HandFilter) -> Entry:
    figure = Figure("", f"{-leak.big_blinds:+,.1f} bb")
    to = address_of(LEAKS, given, spot=leak.spot)
    return Entry(to, _tally(leak), title=leak.spot.capitalize(), figure=figure)


def _tally(leak: Leak) -> str:
    each = f"{leak.big_blinds / leak.mistakes:,.1f} big blinds{' each' * (leak.mistakes > 1)}"
    return f"{counted(leak.mistakes, 'mistake')} in {counted(leak.decisions, 'decision')}, at about {each}."


async def _one_leak(asked: Asked, history: History, given: HandFilter, found: Leaks, spot: str) -> Document:
    if not (leak := next((one for one in found.leaks if one.spot == spot), None)):
        raise NotFoundError(
            f"The review has no mistake of the kind {quoted(spot)}. Choose one that it lists."
        )
    rounds = await asked.lessons.poker.graded_rounds(await in_thread(history.rows, leak.rounds))
    mistakes = sorted(
        (one for round in rounds for one, _ in round.of_kind(spot)), key=lambda one: -one.big_blinds
    )
    drill = address("poker-drills", kind=OWN, spot=spot, rounds=",".join(map(str, leak.rounds)))
    links = [
        *[Link("Drill these hands", drill, name="drill", key="d", primary=True)] * (spot != "drawing"),
        Link("All leaks", address_of(LEAKS, given), name="leaks", key="l"),
    ]
    title = "The costliest hands" if len(mistakes) < leak.mistakes else "The hands"
    hands = Section(title, mistake_entries(mistakes, past_address), "plain", "hands")
    lead = f"{_tally(leak)} {f'That is too few to tell. {_TOO_FEW}' * leak.too_few}".strip()
    return Document(spot.capitalize(), [hands], lead, links, address_of(LEAKS, given, spot=spot))

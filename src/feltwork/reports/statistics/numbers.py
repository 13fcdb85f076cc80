"""A player's own numbers, one opponent's, and the list of opponents."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.chips import Amount, format_amount
from feltwork.games.narration import counted, listed
from feltwork.history import History
from feltwork.history.counts.conduct import FREQUENCIES
from feltwork.history.formats.csv_values import read_whole
from feltwork.history.statistics.numbers import share_text
from feltwork.history.statistics.summing import opponents_in, statistics_of
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Entries,
    Entry,
    Figure,
    Figures,
    Grid,
    Line,
    Link,
    Links,
    Plot,
    Section,
)
from feltwork.protocol.statistics import Frequency, HandFilter, Numbers, Opponents, Statistics
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.statistics.filtering import (
    NUMBERS,
    OPPONENTS,
    address_of,
    filter_asked,
    no_hands,
    page_of,
    while_counting,
)
from feltwork.store.threads import in_thread

_LEAST_HANDS = 100  # with fewer, the error itself is a guess
_PARTS = (  # each is narrow enough for a phone
    ("vpip", "pfr", "steal"),
    ("three_bet", "fold_to_three_bet"),
    ("continuation_bet", "fold_to_continuation_bet"),
    ("showdown", "showdown_won"),
)


@report(NUMBERS, "Poker statistics", "Your win rate and style, and your opponents'", costly=True)
def poker_statistics(asked: Asked) -> Steps:
    async def make(history: History) -> Document:
        given = filter_asked(asked)
        return statistics_document(await in_thread(statistics_of, history, given), given)

    return while_counting(asked, make)


@report(OPPONENTS, "Opponents", costly=True)
def poker_opponents(asked: Asked) -> Steps:
    async def make(history: History) -> Document:
        given, refiltered = filter_asked(asked), asked.action or asked.changed
        page = 1 if refiltered else read_whole(asked.values.get("page", "1"), "page")
        return opponents_document(await in_thread(opponents_in, history, given, page), given)

    return while_counting(asked, make)


def statistics_document(found: Statistics, given: HandFilter) -> Document:
    title, total = given.opponent or "Poker statistics", found.total
    if not total.hands:
        return page_of(NUMBERS, title, "", given, found.scope, no_hands())
    story = _story(total, found.scope.unit)
    style = [
        Figure(FREQUENCIES[name], share_text(one), _count(one)) for name, one in total.frequencies.items()
    ]
    rest = [
        Section("Style", [Figures(style)], name="style"),
        Section("By seat", _grids("Seat", found.by_seat), name="seats", key="s"),
        Section("By game and stakes", [_results("Stakes", found.by_stakes)], name="games", key="g"),
    ]
    return page_of(NUMBERS, title, story, given, found.scope, _winnings(found), *rest)


def opponents_document(found: Opponents, given: HandFilter) -> Document:
    unit, entries = found.scope.unit, []
    for one in found.opponents:
        shares = [
            f"{FREQUENCIES[name]} {_cell(each)}" for name, each in one.frequencies.items() if each.chances
        ]
        to = address_of(NUMBERS, replace(given, unit=unit, opponent=one.name))
        figure = Figure("", _amount(one.net, one.big_blinds))
        text = " · ".join([f"{counted(one.hands, 'hand')} at {_rate(one)} bb/100", *shares])
        entries.append(Entry(to, text, title=one.name, figure=figure))
    ways = (("Previous", "p", found.page - 1, found.page > 1), ("Next", "n", found.page + 1, found.has_more))
    pager = [
        Link(text, address_of(OPPONENTS, given, page=page) if exists else "", name=text.lower(), key=key)
        for text, key, page, exists in ways
    ]
    blocks: list[Block] = [Entries("Opponents", entries), *[Links(pager)] * any(link.to for link in pager)]
    listing = Section("", blocks, "plain", "listed") if entries else no_hands()
    lead = f"Those whom you met most for {unit}, with what they won in those hands."
    document = page_of(OPPONENTS, "Opponents", lead, given, found.scope, listing)
    return (
        replace(document, address=address_of(OPPONENTS, given, page=found.page))
        if found.page > 1
        else document
    )


def _story(total: Numbers, unit: str) -> str:
    who = "you" if total.name == "You" else total.name
    amount = f"{abs(total.big_blinds):,.1f} big blinds of tournaments"
    if total.net is not None:
        amount = f"{format_amount(abs(total.net))} {unit}"
    result = total.big_blinds if total.net is None else total.net
    story = f"In {counted(total.hands, 'hand')} {who} {'lost' if result < 0 else 'won'} {amount}."
    if total.hands < _LEAST_HANDS or total.per_100 is None or total.standard_error is None:
        return f"{story} That is too few hands to tell a win rate."
    low, high = (total.per_100 + side * 2 * total.standard_error for side in (-1, 1))
    return f"{story} The true win rate is likely between {low:+,.1f} and {high:+,.1f} big blinds per 100."


def _winnings(found: Statistics) -> Section:
    total = found.total
    error = "" if total.standard_error is None else f"± {total.standard_error:,.1f} standard error"
    figures = [
        Figure("Hands", f"{total.hands:,}"),
        Figure("Big blinds per 100", f"{total.per_100 or 0:+,.1f}", error),
        Figure("All-in-adjusted, per 100", f"{total.adjusted_per_100 or 0:+,.1f}"),
    ]
    net, adjusted = _amount(total.net, total.big_blinds), _amount(total.adjusted, total.adjusted_big_blinds)
    lines = [
        Line("Winnings", [(at.hands, at.net) for at in found.curve], figure=net),
        Line("All-in-adjusted", [(at.hands, at.adjusted) for at in found.curve], "blue", "dashed", adjusted),
    ]
    text = f"Winnings are {net}, and {adjusted} with each all-in counted at its share of the pot."
    title = f"Winnings in {'big blinds' if total.net is None else found.scope.unit}"
    rate = Section("Win rate", [Figures(figures)], name="rate")
    return Section("", [rate, Section(title, [Plot(text, "Hand", lines)], name="winnings")], "plain")


def _grids(heading: str, rows: Sequence[Numbers]) -> list[Block]:
    parts: list[Block] = [_results(heading, rows)]
    for names in _PARTS:
        labels = [FREQUENCIES[name] for name in names]
        cells = [[one.name, *(_cell(one.frequencies[name]) for name in names)] for one in rows]
        parts.append(Grid(listed(labels), [heading, *labels], cells))
    return [Columns(parts[:2]), Columns(parts[2:], (3, 3, 4))]


def _results(heading: str, rows: Sequence[Numbers]) -> Grid:
    cells = [[one.name, f"{one.hands:,}", _rate(one), _amount(one.net, one.big_blinds)] for one in rows]
    return Grid("Results", [heading, "Hands", "bb/100", "Net"], cells)


def _cell(frequency: Frequency) -> str:
    return share_text(frequency) + f" of {frequency.chances:,}" * bool(frequency.chances)


def _count(frequency: Frequency) -> str:
    return f"{frequency.times:,} of {frequency.chances:,}" if frequency.chances else "no chance yet"


def _rate(one: Numbers) -> str:
    error = f" ± {one.standard_error:,.0f}" if one.standard_error else ""
    return f"{one.per_100 or 0:+,.0f}{error}"


def _amount(amount: Amount | None, big_blinds: float) -> str:
    return f"{big_blinds:+,.1f} bb" if amount is None else format_amount(amount, signed=True)

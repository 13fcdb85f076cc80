"""A player's finished rounds, with their totals, the wallet's plot, and the ways in and out."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from feltwork.chips import Amount, format_amount
from feltwork.display.past_rounds import import_text, in_unit, source_text, take_out_question
from feltwork.history import History
from feltwork.history.formats.csv_values import read_whole
from feltwork.protocol import Hand
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Entries,
    Entry,
    Figure,
    Figures,
    Holding,
    Line,
    Link,
    Links,
    Paragraph,
    Plot,
    Section,
    Shares,
    address,
)
from feltwork.protocol.history import (
    ERASE_QUESTION,
    EXPORT_LINKS,
    IMPORT_LINKS,
    PAGE_SIZE,
    WIPE_LINK,
    HistoryPage,
    HistoryTotals,
    PastImport,
    PastRound,
    Wiped,
)
from feltwork.reports.registry import Asked, report
from feltwork.store.threads import in_thread

_ACTIONS: dict[str, Callable[[History], Wiped]] = {
    "wipe": History.wipe,
    "undo": History.undo_wipe,
    "erase": History.erase_wiped,
}
_KEPT = "Every round that you finish is kept here, to step through as you saw it."
_NO_BACKUP = (
    "These are no backup, since none holds all of a history. "
    "Whoever runs this card room can save all of it with “feltwork backup”."
)
_IMPORTING = (
    "Bring in your hands from PokerStars, GGPoker and Poker Now, Open Hand History and PHH files, "
    "or a CSV file from Feltwork. Zip files are opened for you. No chips move."
)
_STATISTICS = Link("Poker statistics", "/poker-statistics", name="statistics", key="s")
_IMPORT_MORE = Link("Import…", name="import-more", imports=True)  # the other links are far down
_TAKE_OUT = "take-out-"  # and the import's number


@report("history", "History")
async def history(asked: Asked) -> Document:
    own, action = History(asked.room.store, asked.player.id), _ACTIONS.get(asked.action)
    if asked.action.startswith(_TAKE_OUT):
        action = partial(History.take_out, number=read_whole(asked.action.removeprefix(_TAKE_OUT), "number"))
    number = read_whole(asked.values.get("page", "1"), "page")
    size = read_whole(asked.values.get("size", str(PAGE_SIZE)), "size")
    news = (await in_thread(action, own)).text if action else ""
    page, totals = await in_thread(own.page, number, size), await in_thread(own.totals)

    def at(number: int) -> str:
        return address("history", {"size": size} if size != PAGE_SIZE else {}, page=number)

    blocks: list[Block] = [nothing_yet("No rounds yet.", _KEPT)]
    if page.count:
        title = f"Rounds, page {page.page:,} of {page.pages:,}" if page.pages > 1 else "Rounds"
        rounds = Section(title, [entries(page.rounds), _pager(page, at)], "plain", "rounds")
        exports: list[Block] = [Paragraph(_NO_BACKUP, "quiet"), Links(list(EXPORT_LINKS))]
        blocks = [totals_block(totals), rounds, Section("Download", exports, name="export", key="e")]
    focus = "rounds" if "page" in asked.values and not action else ""
    return Document(
        "History",
        [*blocks, _changes(page, totals, await in_thread(own.imports))],
        totals.overall.text if page.count else "",
        [_STATISTICS, _IMPORT_MORE] * bool(page.count),
        address=at(page.page),
        news=news,
        focus=focus,
    )


def totals_block(totals: HistoryTotals) -> Columns:
    overall = totals.overall
    figures = [
        Figure("Rounds", f"{overall.rounds:,}"),
        Figure("Win rate", f"{overall.win_rate or 0:.1%}".replace(".0%", "%")),
        *_nets(totals),
    ]
    rounds = overall.rounds or 1
    shares: Shares = [
        ("green", overall.wins / rounds),
        ("grey", overall.pushes / rounds),
        ("red", overall.losses / rounds),
    ]
    tallies = [
        Paragraph(one.text, "quiet", f"{one.title}.") for one in totals.games if one.text != overall.text
    ]
    sums = Section("Totals", [Figures(figures, shares), *tallies], name="totals", key="t")
    wallet = [Section("Wallet", [_wallet(totals)], name="wallet", key="c")] if totals.wallet else []
    return Columns([sums, *wallet], (2, 3) if wallet else ())


def _nets(totals: HistoryTotals) -> list[Figure]:
    """One for our chips, and one for each currency."""
    nets: dict[str, Amount] = {}
    for tally in totals.games:
        if " " not in tally.unit:
            nets[tally.unit] = nets.get(tally.unit, 0) + tally.net
    return [
        Figure(f"Net {unit}".strip(), format_amount(net, signed=True)) for unit, net in sorted(nets.items())
    ]


def entries(rounds: Sequence[PastRound]) -> Entries:
    return Entries("Rounds", [_entry(past) for past in rounds])


def _wallet(totals: HistoryTotals) -> Block:
    """A rebuy would look like a win, so each is marked, and a second line leaves them out."""
    wallet = totals.wallet
    held = Line("Wallet", [(one.number, float(one.wallet)) for one in wallet])
    rebuys = [
        (one.number, float(one.wallet)) for before, one in pairwise(wallet) if one.rebought > before.rebought
    ]
    if not rebuys:
        return Plot(totals.wallet_text, "Round", [held])
    unaided = Line(
        "Without rebuys", [(one.number, float(one.wallet - one.rebought)) for one in wallet], "grey", "dashed"
    )
    return Plot(totals.wallet_text, "Round", [held, unaided], Line("After a rebuy", rebuys))


def _entry(past: PastRound) -> Entry:
    holdings = [*_holdings("You", past.hands)]
    boards = {"Board": past.board, "Second board": past.second_board, "Third board": past.third_board}
    holdings += [Holding(name, cards) for name, cards in boards.items() if cards]
    holdings += [held for one in past.opponents for held in _holdings(one.name, one.hands)]
    if hidden := [one.name for one in past.opponents if not one.hands]:
        holdings.append(Holding(", ".join(hidden), (), "not shown"))
    figure = Figure("", past.verdict)
    if past.net is not None and (past.bet or past.net):  # a bounty is paid without a bet
        bet = format_amount(past.bet or Amount(0))
        figure = Figure(f"Bet {bet}", in_unit(past.net, past.unit, signed=True))
    title = ", ".join(filter(None, [past.title, past.origin.rpartition(" #")[0] or source_text(past)]))
    return Entry(
        f"/history/{past.number}", past.result, holdings, past.number, title, past.finished_at, figure
    )


def _holdings(name: str, hands: Sequence[Hand]) -> list[Holding]:
    return [Holding(name, hand.cards, str(hand.total or hand.text)) for hand in hands]


def _pager(page: HistoryPage, at: Callable[[int], str]) -> Links:
    ways = (
        ("Newest", "first", "f", 1),
        ("Newer", "previous", "p", page.page - 1),
        ("Older", "next", "n", page.page + 1),
        ("Oldest", "last", "l", page.pages),
    )
    links = [
        Link(text, at(to) if to != page.page and 1 <= to <= page.pages else "", name=name, key=key)
        for text, name, key, to in ways
    ]
    return Links(links if page.pages > 1 else ())


def nothing_yet(title: str, why: str, *other_ways: Link) -> Section:
    """For any page that needs rounds to have been played."""
    ways = [Link("Play a round", "/", name="play", primary=True), *other_ways]
    return Section(title, [Paragraph(why), Links(ways)], "empty", "nothing")


def _changes(page: HistoryPage, totals: HistoryTotals, imports: Sequence[PastImport]) -> Section:
    blocks: list[Block] = [
        Paragraph(_IMPORTING, "quiet"),
        Links([*IMPORT_LINKS, *[WIPE_LINK] * bool(page.count)]),
    ]
    if totals.wiped_text:
        undo = Link("Undo the wipe", action="undo", key="u")
        blocks += [
            Paragraph(totals.wiped_text),
            Links([undo, Link("Erase for good…", action="erase", key="x", confirm=ERASE_QUESTION)]),
        ]
    if imports:
        blocks.append(Section("Your imports", _imports(imports), "folded", "imports"))
    return Section("Import and wipe", blocks, name="files")


def _imports(imports: Sequence[PastImport]) -> list[Block]:
    blocks: list[Block] = []
    for one in imports:
        question = take_out_question(one)
        link = Link(f"Take out import {one.number}…", action=f"{_TAKE_OUT}{one.number}", confirm=question)
        blocks += [Paragraph(import_text(one)), Links([link])]
    return blocks

"""Finished rounds: a paged list, the totals, any round step by step, and the wipe."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from feltwork.client import Client
from feltwork.display.past_rounds import OUTCOME_WORDS, bet_and_net, round_sentence, time_text
from feltwork.protocol.history import NOT_WIPED, WIPE_QUESTION, HistoryPage, PastRound, RoundStep
from feltwork.terminal.blocks import GAP, bullets, heading, indented, paragraph, quiet
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import with_card_faces
from feltwork.terminal.drawing.plots import plot
from feltwork.terminal.drawing.tables import draw_table
from feltwork.terminal.page import BACK, Block, Choice, Page
from feltwork.terminal.pages import history_files
from feltwork.terminal.visit import Visit

_ROUNDS_A_PAGE = 8
_NEXT, _PREVIOUS = Choice("next", "Next", "n"), Choice("previous", "Previous", "p")
_TOTALS = Choice("totals", "Totals", "t")
_EXPORT, _IMPORT = Choice("export", "Export", "e"), Choice("import", "Import", "i")
_EMPTY = "You have no finished rounds yet. Play one, and it will be here."


async def browse(visit: Visit, client: Client) -> None:
    found, tally = await _newest(client)
    while (line := await visit.ask(page := _list(found, tally))) != BACK.command:
        with visit.excusing():
            if line in (_NEXT.command, _PREVIOUS.command):
                wanted = found.page + (1 if line == _NEXT.command else -1)
                found = await client.history.page(max(1, wanted), _ROUNDS_A_PAGE)
            elif line == _TOTALS.command:
                await _totals(visit, client)
            elif line == _EXPORT.command:
                await history_files.export(visit, client)
            elif line == _IMPORT.command:
                await history_files.import_(visit, client)
                found, tally = await _newest(client)
            elif (number := line.lower().removeprefix("round").strip(" #")).isdecimal() and len(number) < 10:
                await _step_through(visit, client, int(number))
            else:
                visit.shrug(line, page)


async def wipe(visit: Visit, client: Client) -> None:
    count = (await client.history.page(1, 1)).count
    page = Page("Wipe history", [GAP, paragraph(f"Finished rounds in your history: {count:,}.")])
    confirmed = await visit.confirm(page, WIPE_QUESTION)
    visit.face.note((await client.history.wipe()).text if confirmed else NOT_WIPED)


async def _newest(client: Client) -> tuple[HistoryPage, str]:
    """The first page, and the totals in a sentence."""
    return await client.history.page(1, _ROUNDS_A_PAGE), (await client.history.totals()).overall.text


def _list(found: HistoryPage, tally: str) -> Page:
    if not found.count:
        return Page("History", [GAP, paragraph(_EMPTY)], choices=(_IMPORT, BACK))
    rounds = indented(lambda _: _table(found.rounds), [round_sentence(past) for past in found.rounds])
    turns = [_NEXT] * (found.page < found.pages) + [_PREVIOUS] * (found.page > 1)
    return Page(
        f"History, page {found.page:,} of {found.pages:,}",
        [rounds, GAP, paragraph(tally)],
        "Type a round's number to step through it.",
        (*turns, _TOTALS, _EXPORT, _IMPORT, BACK),
    )


def _table(rounds: tuple[PastRound, ...]) -> Table:
    """Two lines to a round: the player's hand, then the opponent's."""
    table = Table(box=None, pad_edge=False, header_style=palette.QUIET, expand=True)
    for head in ("#", "Time", "", "Cards", "Score", "Bet", "Result"):
        right = head in ("#", "Bet", "Result")
        table.add_column(head, justify="right" if right else "left", ratio={"Cards": 5, "Score": 4}.get(head))
    for past in rounds:
        day, _, hour = time_text(past.finished_at).partition(" ")
        bet, net = bet_and_net(past)
        opponent = quiet(past.opponent)
        opponent.truncate(6, overflow="ellipsis")
        pairs = [
            (Text(str(past.number), palette.HEADING), Text()),
            (Text(day), quiet("imported" if past.imported else hour)),
            (Text("You"), opponent),
            (with_card_faces(past.cards), with_card_faces(past.opponent_cards)),
            (Text(past.score), quiet(past.opponent_score)),
            (Text(bet), Text()),
            (Text(OUTCOME_WORDS[past.outcome], palette.TONES[past.outcome]), Text(net, palette.by_sign(net))),
        ]
        table.add_row(*(_two_lines(*pair) for pair in pairs))
    return table


def _two_lines(upper: Text, lower: Text) -> Text:
    return Text.assemble(upper, "\n", lower, no_wrap=True, overflow="ellipsis")


async def _totals(visit: Visit, client: Client) -> None:
    totals = await client.history.totals()
    tallies = (totals.overall, *totals.games) if len(totals.games) > 1 else totals.games
    body = [heading("Totals"), bullets([f"{tally.title}: {tally.text}" for tally in tallies])]
    if wallet := [point.wallet for point in totals.wallet]:
        chart = indented(lambda area: Group(*plot(wallet, area.width, max(3, min(12, area.height)))))
        body += [heading("Your wallet"), paragraph(totals.wallet_text), chart]
    await visit.display(Page("History: totals", body))


async def _step_through(visit: Visit, client: Client, number: int) -> None:
    stepped, at = await client.history.round(number), 0
    last = len(stepped.steps) - 1
    while True:
        step = stepped.steps[at]
        turns = [_NEXT, Choice("end", "End", "e")] * (at < last) + [_PREVIOUS] * (at > 0)
        page = Page(
            f"Round {number:,}",
            [_picture(step)],
            f"Step {at + 1} of {last + 1}. {step.text}",
            (*turns, BACK),
            enter=None if at == last else _NEXT,
            status=f"{stepped.round.title} {time_text(stepped.round.finished_at)}",
        )
        line = await visit.ask(page)
        if line in (BACK.command, ""):
            return
        moves = {_NEXT.command: min(at + 1, last), _PREVIOUS.command: max(at - 1, 0), "end": last}
        if line not in moves:
            visit.shrug(line, page)
        at = moves.get(line, at)


def _picture(step: RoundStep) -> Block:
    return Block(lambda area: draw_table(step.view, area.width))

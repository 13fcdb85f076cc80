"""A tournament's standings, prizes and levels. A face asks again whenever its view of them changes."""

from collections.abc import Sequence
from itertools import groupby

from feltwork.chips import format_amount, format_chips
from feltwork.errors import InputError
from feltwork.games.narration import counted, ordinal
from feltwork.games.poker import Rules
from feltwork.protocol.documents import (
    Block,
    Bullets,
    Cell,
    Columns,
    Document,
    Grid,
    Paragraph,
    Section,
)
from feltwork.protocol.night import Level, TournamentView
from feltwork.reports.ledger import club_blocks, ledger_blocks, table_asked
from feltwork.reports.registry import Asked, report
from feltwork.table import Table
from feltwork.table.ledger import ledger
from feltwork.table.night.levels import rules_at
from feltwork.table.night.stages import tournament_of
from feltwork.table.night.standings import still_in
from feltwork.table.night.tournament_view import STARTS_IN, tournament_view


@report("standings", "Standings")
async def standings(asked: Asked) -> Document:
    return Document("Standings", _standings(await table_asked(asked), asked.player.id))


@report("tournament", "Ledger and standings")
async def both(asked: Asked) -> Document:
    table = await table_asked(asked)
    halves: list[Block] = [
        Section("Standings", _standings(table, asked.player.id)),
        Section("Ledger", [*ledger_blocks(table), *await club_blocks(asked, table)]),
    ]
    return Document("Ledger and standings", [Columns(halves)])


def _standings(table: Table, viewer: str) -> list[Block]:
    if table.tournament is None:
        raise InputError("This is no tournament. To see who is ahead, look at the ledger.")
    # As the last hand left them, which is what the order goes by.
    stacks = {line.name: format_amount(line.stack) for line in ledger(table)}
    tournament, rows = tournament_view(table, table.tournament, ticking=False), []
    has_bounties, own = bool(table.tournament.bounty), table.member(viewer) if table.private else None
    for one in tournament.standings:
        name = "You" if own and one.name == own.name else one.name  # who may never have given a name
        chips = (
            f"wins {format_amount(one.prize)}" if one.prize else "" if one.place else stacks.get(one.name, "")
        )
        where = f"Table {one.table}" if one.table and len(tournament.tables) > 1 else "In"
        texts = [name, ordinal(one.place) if one.place else where, chips]
        texts += [format_amount(one.bounties) if one.bounties else ""] * has_bounties
        rows.append([Cell(text, "gold" if one.prize else "grey" if one.place else "") for text in texts])
    headings = ("Bets", "Ante, bring-in") if table.rules.bring_in else ("Blinds", "Ante")
    levels = Grid("Levels", ("Level", *headings, "Length"), _levels(table, tournament))
    return [
        *(_own_rank(table, viewer) if table.is_roster else ()),
        Grid("Standings", ("Player", "Place", "Chips", *["Bounties"] * has_bounties), rows),
        Bullets([line for line in tournament.lines if line != STARTS_IN]),
        *[Section("Prizes", [_prizes(tournament)], "plain", "prizes")] * (len(tournament.prizes) > 3),
        Section("Levels", [levels], "plain", "levels", key="l"),
    ]


def _own_rank(table: Table, viewer: str) -> list[Block]:
    """In a long list, one's own line is hard to find."""
    stacks = {member.id: member.stack for member in still_in(table)}
    if tournament_of(table).state != "running" or viewer not in stacks:
        return []
    rank = 1 + sum(stack > stacks[viewer] for stack in stacks.values())
    return [Paragraph(f"By chips, you are {ordinal(rank)} of the {len(stacks)} who are left.")]


def _prizes(tournament: TournamentView) -> Grid:
    rows = []
    for prize, alike in groupby(enumerate(tournament.prizes, 1), lambda one: one[1]):
        places = [ordinal(place) for place, _ in alike]
        rows.append((" to ".join(dict.fromkeys((places[0], places[-1]))), format_amount(prize)))
    return Grid("Prizes", ("Place", "Prize"), rows)


def _levels(table: Table, tournament: TournamentView) -> list[Sequence[Cell]]:
    rows: list[Sequence[Cell]] = []
    for number, level in enumerate(tournament.levels, 1):
        last = number == len(tournament.levels)
        stages = [(str(number), *_stakes(rules_at(table, level)), "to the end" if last else _length(level))]
        stages += [("Break", "", "", f"{level.break_minutes} min")] * bool(level.break_minutes and not last)
        for resting, (name, *texts) in enumerate(stages):
            now = (tournament.state, tournament.level, tournament.on_break) == ("running", number, resting)
            texts.insert(0, "▶ " * now + name)
            rows.append(
                [Cell(text, "gold" if now else "grey" if number < tournament.level else "") for text in texts]
            )
    return rows


def _stakes(rules: Rules) -> tuple[str, str]:
    """In the game that is on."""
    if rules.bring_in:
        bets = f"{format_chips(rules.min_bet)}/{format_chips(2 * rules.min_bet)}"
        return bets, f"{format_chips(rules.ante)}, {format_chips(rules.bring_in)}"
    antes = ((rules.ante, ""), (rules.big_blind_ante, " (BB)"))
    blinds = f"{format_chips(rules.small_blind)}/{format_chips(rules.big_blind)}"
    return blinds, " + ".join(f"{format_chips(chips)}{by}" for chips, by in antes if chips)


def _length(level: Level) -> str:
    return counted(level.hands, "hand") if level.hands else f"{level.minutes} min"

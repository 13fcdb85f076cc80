"""Reads Feltwork's own file of poker hands. Anyone may have changed it, so each hand is checked again."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import partial

import msgspec
from msgspec.structs import astuple, replace

from feltwork.cards import HIDDEN
from feltwork.chips import CEILING
from feltwork.errors import InputError, RecordError
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.site import ANTES, UNBALANCED, Site
from feltwork.history.formats.own_hands import Line
from feltwork.history.played_round import FORMAT
from feltwork.history.sites.setting_up import MOST_RUNS, check_cards
from feltwork.history.sites.transcript import MOST_SEATS, Hands, Transcript
from feltwork.protocol.night import TournamentHand

OPENING = re.compile(r'^\W{,9}feltwork_hand"\s*:\s*(\d{1,9})', re.MULTILINE)
_DAMAGED = "It is cut short, or was changed."
_MOST_LEVELS = 10_000
_POSTS = (*ANTES, "small_blind", "big_blind", "straddle")

_decode = msgspec.json.Decoder(Line, float_hook=Decimal).decode


def read(lines: Iterable[str]) -> Hands:
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield f"line {number}", partial(_read_hand, line.lstrip("\ufeff"))


def _read_hand(text: str) -> Transcript:
    if (opening := OPENING.match(text)) and int(opening[1]) > FORMAT:
        raise RecordError("A newer Feltwork wrote it. Upgrade Feltwork to read it.")
    try:
        line = _decode(text)
        is_balanced = _is_balanced(_checked(line.played.hand))
    except (msgspec.DecodeError, InputError, LookupError, ValueError, ArithmeticError, RecursionError):
        raise RecordError(_DAMAGED) from None
    if not is_balanced:
        raise RecordError(UNBALANCED)
    return _transcript(line)


def _checked(hand: HandHistory) -> HandHistory:
    """For what the engine takes on trust."""
    check_cards(
        find_poker(hand.game).variant, [re.findall("..?", cards) for cards in (hand.board, *hand.cards)]
    )
    site, table = hand.site or Site(posts=()), range(len(hand.stacks))
    seated = {seat: stack for seat, stack in enumerate(hand.stacks) if stack is not None}
    amounts = (*seated.values(), *hand.prizes, *map(abs, site.cashed_out.values()), site.added, site.rake)
    amounts += (*(site.paid or {}).values(), *[post.amount for post in site.posts])
    if others := hand.elsewhere:
        amounts += (others.players, others.chips, *others.shortest)
    if not (
        len(hand.names) == len(hand.cards) == len(table) <= MOST_SEATS
        and all(seat in table for seat in astuple(hand.positions))
        and {hand.hero, site.opener, *site.forfeited, *site.mucked} <= {None, *seated}
        and all(0 <= amount < CEILING for amount in amounts)
        and all(post.kind in _POSTS for post in site.posts)
        and 1 <= site.runs <= MOST_RUNS
    ):
        raise RecordError(_DAMAGED)
    return hand


def _is_balanced(hand: HandHistory) -> bool:
    """The house keeps a cashed-out winner's share."""
    round, site = hand.replay(), hand.site or Site(posts=())
    if not round.over or any(HIDDEN in board for board in round.boards):
        raise RecordError(_DAMAGED)
    kept = round.pot + site.added - site.rake - sum(player.won for player in round.players.values())
    return kept == 0 or (kept > 0 and bool(site.cashed_out))


def _is_possible(tournament: TournamentHand, hand: HandHistory) -> bool:
    amounts = (tournament.buy_in, *[one.prize for one in tournament.finishers])
    return (
        0 <= tournament.number < 2**63
        and 0 <= tournament.level < _MOST_LEVELS
        and all(amount.is_finite() and 0 <= amount < CEILING for amount in amounts)
        and all(one.seat in range(len(hand.stacks)) and hand.stacks[one.seat] for one in tournament.finishers)
    )


def _transcript(line: Line) -> Transcript:
    hand, origin, tournament = line.played.hand, line.played.origin, line.played.tournament
    if not (origin and origin.number.strip() and "".join(astuple(origin)).isprintable()):
        raise RecordError(_DAMAGED)
    if tournament and not _is_possible(tournament, hand):
        raise RecordError(_DAMAGED)
    told = Transcript(site=origin.site, number=origin.number, table=origin.table, hero=hand.hero)
    told.time, told.finished_at = line.played.dealt_at, line.finished_at
    told.currency = "" if line.unit is None or line.unit.endswith(" chips") else line.unit
    told.tournament = tournament.number if tournament else None
    for seat, stack in enumerate(hand.stacks):
        if stack is not None:
            told.sit(seat, hand.names[seat], stack)
            told.actions[seat] = []
    told.whole = replace(hand, names=tuple([told.names.get(seat, "") for seat in range(len(hand.names))]))
    told.kept = replace(line.played, hand=told.whole)
    return told

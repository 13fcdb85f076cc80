"""A stored round, played here or imported, as one line of the history."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

from msgspec import Struct

from feltwork.cards import HIDDEN, Card, card_label
from feltwork.chips import Amount, to_amount
from feltwork.display.past_rounds import OUTCOME_WORDS
from feltwork.errors import DamagedError
from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.games.poker import Round
from feltwork.games.poker.events import shown_hand
from feltwork.games.poker.narration import tell_own_result, tell_result
from feltwork.history.played_round import PlayedHand, PlayedRound, read_document, read_hand, read_played
from feltwork.protocol import Hand
from feltwork.protocol.history import Opponent, PastRound
from feltwork.store.rounds import WATCHED, RoundRow

DEALER = "Dealer"
BETWEEN_HANDS = " | "
_BETWEEN_NAMES = ", "
_NAME = re.compile(r'(?:"((?:[^"]|"")+)"|(.+?))(?:, |$)')

_Rivals: TypeAlias = list[tuple[str, tuple[Hand, ...]]]  # each one's name, and the hands that were seen


class Ending(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a round ended. It is the whole document of a round from a CSV file."""

    hands: tuple[Hand, ...]
    opponent: str  # see `_joined`
    opponent_hands: tuple[Hand, ...]
    result: str
    original_number: int | None = None  # in another program's file
    board: tuple[Card, ...] = ()
    second_board: tuple[Card, ...] = ()
    straddle: str = ""  # who posted one
    tournament: int | None = None  # its number
    third_board: tuple[Card, ...] = ()

    def boards_text(self, spell: Callable[[Card], str] = card_label) -> str:
        boards = (self.board, self.second_board, self.third_board)
        return cards_text([Hand(board) for board in boards if board], spell)


def ending_of(row: RoundRow) -> Ending:
    return read_document(row, Ending) if row.ending_only else _told(row)[0]


def undamaged(rows: Iterable[RoundRow], skipped: Callable[[int], object]) -> Iterator[RoundRow]:
    """`skipped` is given the number of each damaged one."""
    for row in rows:
        try:
            if is_poker(row.game) and not row.ending_only:
                read_hand(row)
            else:
                read_document(row, Ending if row.ending_only else PlayedRound)
        except DamagedError:
            skipped(row.number)
        else:
            yield row


def _told(row: RoundRow) -> tuple[Ending, _Rivals]:
    if row.ending_only:
        ending = read_document(row, Ending)
        return ending, _imported_rivals(ending)
    if is_poker(row.game):
        return _at_poker(*read_hand(row))
    view = read_played(row).view
    dealer = (view.dealer,) if view.dealer else ()
    return Ending(view.mine.hands if view.mine else (), DEALER, dealer, view.summary), [(DEALER, dealer)]


def _at_poker(played: PlayedHand, round: Round) -> tuple[Ending, _Rivals]:
    hero, names = played.hand.hero, played.hand.names
    others = [(names[seat], _face_up(round, seat)) for seat in sorted(round.players) if seat != hero]
    # Those who showed their cards come first, so that names and hands line up in a file.
    others.sort(key=lambda one: not one[1])
    ending = Ending(
        () if hero is None else (shown_hand(round.variant, round.holdings[hero].cards, round.boards),),
        _joined([name for name, _ in others]),
        tuple([hand for _, hands in others for hand in hands]),
        tell_result(round, dict(enumerate(names))) if hero is None else tell_own_result(round, hero, names),
        board=round.board,
        second_board=round.second_board,
        third_board=round.third_board,
        straddle="" if round.straddler is None else names[round.straddler],
        tournament=played.tournament.number if played.tournament else None,
    )
    return ending, others


def _joined(names: Iterable[str]) -> str:
    """`Bob, "Smith, J"`: a name that could be taken for two is quoted, as in CSV."""
    return _BETWEEN_NAMES.join(
        '"' + name.replace('"', '""') + '"' if "," in name or '"' in name else name for name in names
    )


def _face_up(round: Round, seat: int) -> tuple[Hand, ...]:
    """A history knows no more of a rival's cards than were shown."""
    cards = tuple([card for card in round.holdings[seat].cards if card != HIDDEN])
    if len(cards) == round.variant.hand_size:
        return (shown_hand(round.variant, cards, round.boards),)
    return (Hand(cards, "Shown in part"),) if cards else ()


def _imported_rivals(ending: Ending) -> _Rivals:
    names = [plain or quoted.replace('""', '"') for quoted, plain in _NAME.findall(ending.opponent)]
    pairs = zip_longest(names, ending.opponent_hands)
    return [(name or "Opponent", (hand,) if hand else ()) for name, hand in pairs]


def title_of(game: str) -> str:
    return GAMES[game].info.title if game in GAMES else game


def cards_text(hands: Sequence[Hand], spell: Callable[[Card], str] = card_label) -> str:
    return BETWEEN_HANDS.join([" ".join(map(spell, hand.cards)) for hand in hands])


def score_text(hands: Sequence[Hand]) -> str:
    return BETWEEN_HANDS.join([hand.text if hand.total is None else str(hand.total) for hand in hands])


def _origin_and_rake(row: RoundRow) -> tuple[str, Amount | None]:
    played, _ = read_hand(row)
    origin, site = played.origin, played.hand.site
    name = f"{origin.site} #{origin.number.split()[0]}" if origin else ""
    return name, to_amount(site.rake) if site else None


def past_round(row: RoundRow) -> PastRound:
    try:
        ending, rivals = _told(row)
    except DamagedError:
        ending, rivals = Ending((), "", (), "This round is damaged in the store."), []
    opponents = [Opponent(name, hands, cards_text(hands), score_text(hands)) for name, hands in rivals]
    for_chips = bool(row.staked or row.net)
    origin, rake = _origin_and_rake(row) if row.identity and opponents else ("", None)
    return PastRound(
        number=row.number,
        game=row.game,
        title=title_of(row.game),
        finished_at=row.finished_at,
        hands=ending.hands,
        cards=cards_text(ending.hands),
        score=score_text(ending.hands),
        opponent=_BETWEEN_NAMES.join(one.name for one in opponents),
        opponent_hands=ending.opponent_hands,
        bet=to_amount(row.staked) if for_chips or row.identity else None,
        net=to_amount(row.net) if for_chips or row.identity else None,
        outcome="push" if row.outcome == WATCHED else row.outcome,
        result=ending.result,
        imported=row.imported,
        opponents=tuple(opponents),
        board=ending.board,
        board_cards=ending.boards_text(),
        second_board=ending.second_board,
        third_board=ending.third_board,
        straddle=ending.straddle,
        tournament=ending.tournament,
        verdict="Folded"
        if row.outcome == "lose" and is_poker(row.game) and not for_chips
        else OUTCOME_WORDS.get(row.outcome, "Watched"),
        unit=row.unit or "",
        origin=origin,
        rake=rake,
    )

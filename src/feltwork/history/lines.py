"""A stored round, played here or imported, as one line of the history."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from feltwork.cards import HIDDEN, Card, card_label
from feltwork.chips import to_amount
from feltwork.games import GAMES
from feltwork.history.played_round import read_document, read_played
from feltwork.protocol import Hand, View
from feltwork.protocol.history import PastRound
from feltwork.store.rounds import RoundRow

DEALER = "Dealer"
BETWEEN_HANDS = " | "


class Showing(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a round ended. It is the whole document of an imported round."""

    hands: tuple[Hand, ...]
    opponent: str
    opponent_hands: tuple[Hand, ...]
    result: str
    original_number: int | None = None  # in another program's file


def showing_of(row: RoundRow) -> Showing:
    return read_document(row, Showing) if row.imported else _showing(read_played(row).view)


def _showing(view: View) -> Showing:
    hands = view.mine.hands if view.mine else ()
    if view.dealer:
        return Showing(hands, DEALER, (view.dealer,), view.summary)
    others = [seat for at, seat in enumerate(view.seats) if seat and seat.outcome and at != view.you]
    shown = [seat for seat in others if seat.hands and HIDDEN not in seat.hands[0].cards]
    names = [seat.name for seat in (*shown, *(seat for seat in others if seat not in shown))]
    return Showing(hands, ", ".join(names), tuple(seat.hands[0] for seat in shown), view.summary)


def title_of(game: str) -> str:
    return GAMES[game].info.title if game in GAMES else game


def cards_text(hands: Sequence[Hand], spell: Callable[[Card], str] = card_label) -> str:
    return BETWEEN_HANDS.join([" ".join(map(spell, hand.cards)) for hand in hands])


def score_text(hands: Sequence[Hand]) -> str:
    return BETWEEN_HANDS.join([hand.text if hand.total is None else str(hand.total) for hand in hands])


def past_round(row: RoundRow) -> PastRound:
    showing, for_chips = showing_of(row), bool(row.staked or row.net)
    return PastRound(
        number=row.number,
        game=row.game,
        title=title_of(row.game),
        finished_at=row.finished_at,
        hands=showing.hands,
        cards=cards_text(showing.hands),
        score=score_text(showing.hands),
        opponent=showing.opponent,
        opponent_hands=showing.opponent_hands,
        opponent_cards=cards_text(showing.opponent_hands),
        opponent_score=score_text(showing.opponent_hands),
        bet=to_amount(row.staked) if for_chips else None,
        net=to_amount(row.net) if for_chips else None,
        outcome=row.outcome,
        result=showing.result,
        imported=row.imported,
    )

"""Reads a typed move, and says why if it is refused."""

from msgspec import Struct

from feltwork.cards import HIDDEN, Card, card_label, parse_cards
from feltwork.chips import Chips, format_chips, parse_chips, to_amount
from feltwork.errors import IllegalMoveError, UnreadableError, quoted
from feltwork.games.narration import counted, listed
from feltwork.games.poker.betting import limits, without_limit
from feltwork.games.poker.state import Limits, Round

KEYS = {
    "check": "k",
    "call": "c",
    "bringin": "i",
    "bet": "b",
    "raise": "r",
    "allin": "a",
    "fold": "f",
    "pat": "p",
    "discard": "d",
    "show": "w",
    "twice": "t",
    "once": "o",
    "rabbit": "v",
}
_BARE = frozenset(("check", "call", "fold", "pat"))
_ALIASES = {spelling: verb for verb, key in KEYS.items() for spelling in (verb, key)} | {
    "all-in": "allin",
    "all in": "allin",
    "stand": "pat",
    "stand pat": "pat",
    "draw": "discard",
    "bring": "bringin",
    "bring-in": "bringin",
    "bring in": "bringin",
}


class Move(Struct, frozen=True, gc=False):
    """`allin` has become the bet, raise or call that it stands for."""

    verb: str
    total: Chips = 0  # the seat's bet in this betting round, afterwards
    cards: tuple[Card, ...] = ()

    @property
    def is_wager(self) -> bool:
        return self.verb in ("bet", "raise")

    @property
    def command(self) -> str:
        """As a player would type it."""
        return f"{self.verb} {to_amount(self.total)}" if self.is_wager else " ".join((self.verb, *self.cards))


def read_move(round: Round, seat: int, action: str) -> Move:
    """Raises `UnreadableError` or `IllegalMoveError` unless the move is legal."""
    legal = (without_limit if round.site else limits)(round, seat)
    if action in _BARE and action in legal.verbs:  # as most moves come
        return Move(action, round.players[seat].bet + legal.call if action == "call" else 0)
    verb, _, rest = action.partition(" ")
    if verb in legal.verbs and (plain := _as_sent(round, seat, legal, verb, rest)):
        return plain
    return _as_typed(round, seat, legal, action)


def _as_sent(round: Round, seat: int, legal: Limits, verb: str, rest: str) -> Move | None:
    """A legal discard or wager as buttons and programs spell it. None for anything else."""
    if verb == "discard":
        cards = tuple(rest.split())
        are_held = len(set(cards).intersection(round.holdings[seat].cards)) == len(cards)
        is_plain = are_held and HIDDEN not in cards and 0 < len(cards) <= round.rules.max_discards
        return Move(verb, 0, cards) if is_plain else None
    if verb in ("bet", "raise") and rest.isdecimal():
        total = parse_chips(rest)
        return Move(verb, total) if legal.least <= total <= legal.most else None
    return None


def _as_typed(round: Round, seat: int, legal: Limits, action: str) -> Move:
    text = " ".join(action.lower().split())
    word, _, rest = (text, "", "") if text in _ALIASES else text.partition(" ")
    verb = _ALIASES.get(word)
    if word == "complete" and legal.completes:
        verb, rest = legal.verbs[1], rest or format_chips(legal.least)
    if verb is None:
        cure = f"You can {_choices(legal)}." if legal.verbs else "Wait until you are asked for one."
        raise UnreadableError(f"{quoted(word)} is not a move in poker. {cure}")
    if verb not in legal.verbs:
        raise IllegalMoveError(_why_not(round, verb, legal))
    return _with_details(round, seat, legal, verb, rest)


def _with_details(round: Round, seat: int, legal: Limits, verb: str, rest: str) -> Move:
    if verb in ("bet", "raise"):
        # At a fixed limit there is only one amount, so it need not be said.
        unsaid = not rest and round.rules.limit == "fixed"
        total = legal.least if unsaid else parse_chips(rest.removeprefix("to "))
        return Move(verb, _checked_total(verb, legal, total, round.rules.unit))
    if verb == "discard":
        return Move(verb, cards=_checked_discards(round, seat, rest))
    if verb == "show":
        if not rest and HIDDEN in round.holdings[seat].cards:
            raise IllegalMoveError("A hand that is not known cannot be shown. Name the cards that are.")
        return Move(verb, cards=_own_cards(round, seat, parse_cards(rest), verb))
    # People type what the button says: "Call 20".
    if rest and not (verb in ("call", "bringin") and _names_amount(rest, legal.call)):
        raise UnreadableError(f"Nothing may follow '{verb}'. Say just: {verb}")
    if verb == "allin" and legal.most:
        return Move("raise" if "raise" in legal.verbs else "bet", legal.most)
    if verb in ("allin", "call", "bringin"):
        return Move("call" if verb == "allin" else verb, round.players[seat].bet + legal.call)
    return Move(verb)


def _names_amount(text: str, chips: Chips) -> bool:
    try:
        return parse_chips(text.removeprefix("in ").removeprefix("for ")) == chips
    except UnreadableError:
        return False


def _why_not(round: Round, verb: str, legal: Limits) -> str:
    if round.over and verb == "rabbit":
        return "There are no cards to come that you may see. Deal the next hand."
    if round.over:
        return "You have nothing to show." if verb == "show" else "This hand is over. Deal the next one."
    if not legal.verbs:
        return "It is not your turn. Wait for the others."
    when = f"when it costs {format_chips(legal.call)} to stay in" if verb == "check" and legal.call else "now"
    return f"You cannot {verb} {when}. You can {_choices(legal)}."


def _choices(legal: Limits) -> str:
    """In words that may be typed."""
    spoken = {"bringin": "bring in"} | dict.fromkeys(("bet", "raise") if legal.completes else (), "complete")
    return listed([spoken.get(verb, verb) for verb in legal.verbs], "or")


def _checked_total(verb: str, legal: Limits, total: Chips, unit: Chips) -> Chips:
    if total > legal.most:
        cause = "You do not have that many chips" if "allin" in legal.verbs else "That is over the limit"
    elif total < legal.least:
        cause = f"That is less than the smallest {verb}"
    elif total % unit:
        cause = "These stakes are played with whole chips"
    else:
        return total
    least, most = format_chips(legal.least), format_chips(legal.most)
    only = f"{most}, which is all-in" if "allin" in legal.verbs else most
    totals = only if least == most else f"between {least} and {most}"
    raise IllegalMoveError(f"{cause}. {'Bet' if verb == 'bet' else 'Raise to'} {totals}.")


def _checked_discards(round: Round, seat: int, text: str) -> tuple[Card, ...]:
    unknown = text.count(HIDDEN)
    if unknown and unknown > round.holdings[seat].cards.count(HIDDEN):  # only a history's hand has any
        raise UnreadableError("Name each card that you discard, such as: discard As 7h")
    most, named = round.rules.max_discards, parse_cards(text.replace(HIDDEN, " "))
    cards = _own_cards(round, seat, named, "discard") + (HIDDEN,) * unknown
    if not cards:
        raise UnreadableError("No cards are named. Say which to discard, or say pat to keep them all.")
    if len(cards) > most:
        raise IllegalMoveError(f"That is too many. Discard {counted(most, 'card')} at most.")
    return cards


def _own_cards(round: Round, seat: int, cards: tuple[Card, ...], verb: str) -> tuple[Card, ...]:
    held = unshown_cards(round, seat) if round.over else round.holdings[seat].cards
    for card in cards:
        # The card is not repeated: an error must never name one that an opponent may hold.
        if card not in held:
            choices = " ".join(map(card_label, unshown_cards(round, seat)))
            raise IllegalMoveError(f"You can {verb} only your own cards. Choose from {choices}.")
        if cards.count(card) > 1:
            raise IllegalMoveError(f"{card_label(card)} is named twice. Name each card once.")
    return cards


def unshown_cards(round: Round, seat: int) -> tuple[Card, ...]:
    shown = round.players[seat].showing + (round.shown_singly(seat) if round.over else ())
    known = [card for card in round.holdings[seat].cards if card != HIDDEN]
    return tuple([card for card in (round.variant.arranged(known) if known else ()) if card not in shown])

"""A table in words, for those who do not see it."""

from feltwork.cards import HIDDEN, card_names
from feltwork.chips import Amount, format_amount
from feltwork.client.presenter import Shown
from feltwork.display.night import mix_lines, primer, tournament_lines
from feltwork.display.ring import cards_in_words, has_up_cards, pots_in_words, stack_text
from feltwork.display.table import for_chips
from feltwork.protocol import ChatLine, Hand, Seat, View
from feltwork.terminal.drawing.plates import button_is_dead, has_button, others


def chat_line(line: ChatLine) -> str:
    return line.text if line.name is None else f"{line.name} says: {line.text}"


def news(shown: Shown) -> list[str]:
    """What a step changed that its event does not say, and that others see at a glance."""
    view, before, lines = shown.view, shown.before, []
    if shown.event and view.board != before.board and view.board and view.mine and view.mine.playing:
        lines += [f"You have: {hand.text.lower()}." for hand in view.mine.hands]
    if view.running and len(view.pots) > len(before.pots):
        lines += _pots(view)
    if view.chosen_ahead != before.chosen_ahead:
        lines += [
            f"Chosen for your turn: {one.text.lower()}."
            for one in view.ahead
            if one.verb == view.chosen_ahead
        ]
    if shown.ends_round:
        lines += [f"The cards that win: {card_names(view.winning_cards)}."] * bool(
            view.board and view.winning_cards
        )
        chips = f" You have {format_amount(view.mine.stack)} chips." if view.mine and for_chips(view) else ""
        lines.append(view.summary + chips)
    return lines


def status(view: View, age: float, *, big_blinds: bool) -> list[str]:
    """The player's own position first: hand, stack, pot and the amount to call. Then everyone else."""
    unit = view.big_blind if big_blinds else None
    own = _own_position(view, view.mine, unit) if view.mine else "You are watching."
    dealer = [f"The dealer has {_hand(view.dealer)}."] if view.dealer else []
    shared = "Everyone shares" if has_up_cards(view) else "The board"
    boards = {shared: view.board, "The second board": view.second_board, "The third board": view.third_board}
    return [
        own,
        *dealer,
        *(f"{name}: {card_names(cards)}." for name, cards in boards.items() if cards),
        *_pots(view),
        *([view.table.tray.text] if view.table and view.table.tray else []),
        *(_other(view, seat, unit) for seat in others(view)),
        *["The button is at an empty seat."] * button_is_dead(view),
        *[f"The last round: {view.summary}"] * bool(view.summary),
        *(f"{line}." for line in (*mix_lines(view), *tournament_lines(view, age))),
        *filter(None, [primer(view)]),
    ]


def _pots(view: View) -> list[str]:
    return [f"{name}, {who}." for name, who in pots_in_words(view)]


def _own_position(view: View, seat: Seat, big_blind: Amount | None) -> str:
    held = [hand for hand in seat.hands if hand.cards]
    names = ["Your hand"] if len(held) == 1 else [f"Hand {at + 1}" for at in range(len(held))]
    sentences = [f"{name}: {_hand(hand)}." for name, hand in zip(names, held, strict=True)]
    if for_chips(view):
        sentences.append(f"Stack: {stack_text(seat.stack, big_blind)}.")
    if view.running and view.pots:
        sentences.append(f"Pot: {format_amount(view.pot)}. To call: {format_amount(view.to_call)}.")
    elif view.running and seat.bet:
        sentences.append(f"Bet: {format_amount(seat.bet)}.")
    sentences += [f"You have the {mark}." for mark in _marks(view, seat)]
    sentences += [f"Time bank: {seat.bank} seconds."] * bool(seat.bank)
    return " ".join(sentences) or "You have no cards yet."


def _other(view: View, seat: Seat, big_blind: Amount | None) -> str:
    facts = [_hand(hand) for hand in seat.hands if set(hand.cards) - {HIDDEN}]
    facts += [f"stack {stack_text(seat.stack, big_blind)}"] * for_chips(view)
    facts += [f"bet {format_amount(seat.bet)}"] * bool(seat.bet and view.running)
    facts += filter(
        None, (*_marks(view, seat), seat.status.lower(), "to act" * seat.to_act, "host" * seat.host)
    )
    return f"{seat.name}{', a computer player' * bool(seat.bot)}: {'; '.join(facts) or 'seated'}."


def _marks(view: View, seat: Seat) -> list[str]:
    blind = seat.blind if seat.blind == "straddle" else f"{seat.blind} blind"
    return ["button"] * has_button(view, seat) + [blind] * bool(seat.blind)


def _hand(hand: Hand) -> str:
    cards = cards_in_words(hand).replace("face-down", "a face-down")
    return f"{cards} ({hand.text.lower()})" if hand.text else cards

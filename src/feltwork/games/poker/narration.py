"""A hand of poker in words: its steps, its seats and its result."""

from collections.abc import Mapping, Sequence
from itertools import filterfalse

from feltwork.cards import HIDDEN, card_names
from feltwork.chips import Chips, format_chips
from feltwork.games.narration import counted, listed, says
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import NOT_ACTED, Cards, Holding, Player, Pot, Round, Step
from feltwork.games.poker.variant import Variant

# By a step's kind: its seat's verb, if it has one, and the rest of the sentence.
_PLAIN_STEPS = {
    "show_card": ("show", "{cards}."),
    "once": ("want", "to run it once."),
    "twice": ("want", "to run it twice."),
    "return": ("take", "back {chips} that nobody matched."),
    "rabbit": ("ask", "what would have come: {cards}."),
    "bounty": ("pay", "the seven-deuce bounty of {chips}."),
    "cash_out": ("cash", "out for {chips}."),
    "cash_out_risk": ("pay", "{chips} to the house for insurance."),
    "added": ("", "The house adds {chips} to the pot."),
    "no_small_blind": ("", "There is no small blind in this hand."),
    "reshuffle": ("", "The deck has run out, so the earlier discards are shuffled."),
}
_ORDINALS = ("first", "second", "third")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def cards_in_words(count: int) -> str:
    """`five cards`."""
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} card{'' if count == 1 else 's'}"


def pot_name(pots: Sequence[Pot], pot: Pot, rules: Rules) -> str:
    """`Pot`, or as much of `Side pot 1 (second run, low)` as tells it from the others."""
    if len(pots) == 1 and not pot.board:
        return "Pot"
    name = f"Side pot {pot.side}" if pot.side else "Main pot" if any(one.side for one in pots) else "Pot"
    shares = [_board_name(pot.board, rules)] * any(one.board for one in pots)
    if pot.hand_type and _is_split(pots, pot):
        shares.append(pot.hand_type.name)
    return f"{name} ({', '.join(shares)})" if shares else name


def _is_split(pots: Sequence[Pot], pot: Pot) -> bool:
    """Between hand types."""
    return sum((one.side, one.board) == (pot.side, pot.board) for one in pots) > 1


def _board_name(board: int, rules: Rules) -> str:
    return f"{_ORDINALS[board]} {'board' if rules.boards > 1 else 'run'}"


def status(player: Player, over: bool = False) -> str:
    if player.folded:
        return "Folded"
    drew = ""
    if player.draws:
        drew = f"Drew {'-'.join(map(str, player.draws))}" if any(player.draws) else "Stood pat"
    if not player.behind and not over:
        return f"All-in, {drew.lower()}" if drew else "All-in"
    return drew or ("Checked" if player.acted_at != NOT_ACTED and not player.bet else "")


def tell_step(round: Round, at: int, name: str | None) -> str:
    """A seat's step as everyone saw it. `name` is None to say "You"."""
    variant, step = round.variant, round.steps[at]
    if plain := _PLAIN_STEPS.get(step.kind):
        verb, rest = plain
        rest = rest.format(chips=format_chips(step.amount), cards=card_names(step.cards))
        return f"{says(name, verb)} {rest}" if verb else rest
    match step.kind:
        case "check" | "fold":
            return f"{says(name, step.kind)}."
        case "win":
            return _tell_win(round, at, name)
        case "deal" | "deal_more":
            return f"{says(name, 'get')} {_dealt(step.cards)}."
        case "discard":
            return f"{says(name, 'draw')} {counted(step.amount, 'card')}."
        case "pat":
            return f"{says(name, 'stand')} pat, keeping all {cards_in_words(variant.cards)}."
        case "muck" if round.site:
            return f"{says(name, 'do')} not show."
        case "muck":
            return f"{says(name, 'are', 'is')} beaten, and need not show."
        case "show":
            hand = variant.phrase(step.cards, step.boards[0])
            return f"{says(name, 'show')} {card_names(step.cards)}: {hand}."
        case "bomb_pot":
            boards = " with two boards" * (round.rules.boards > 1)
            start = f"betting starts on the {variant.streets[1].name}"
            return f"A bomb pot{boards}: everyone antes {format_chips(step.amount)}, and {start}."
        case _:
            return _tell_payment(round, at, name)


def _tell_payment(round: Round, at: int, name: str | None) -> str:
    step = round.steps[at]
    if step.kind in ("small_blind", "big_blind", "straddle", "dead_blind"):
        deed = f"{says(name, 'post')} the {step.kind.replace('_', ' ')} of"
    elif step.kind == "big_blind_ante":
        deed = f"{says(name, 'post')} the big-blind ante of"
    elif step.kind == "bringin":
        deed = f"{says(name, 'bring')} it in for"
    elif round.rules.bring_in and completes(round, at):
        deed = f"{says(name, 'complete')} to"
    else:
        deed = says(name, step.kind) + (" to" if step.kind == "raise" else "")
    player = step.player
    all_in = "" if player.behind else f" and {'is' if name else 'are'} all-in"
    total = max(step.amount, player.bet) if step.kind == "straddle" else step.amount
    return f"{deed} {format_chips(total)}{all_in}."


def completes(round: Round, at: int) -> bool:
    """Whether a step makes up the first full bet of a stud hand."""
    step, rules = round.steps[at], round.rules
    opening = rules.bring_in and step.phase == round.variant.streets[0].name
    return bool(opening) and step.kind in ("bet", "raise") and step.amount <= rules.min_bet


def _dealt(seen: Cards, down: Cards = ()) -> str:
    """Cards as the others see them. `down` names the rest, for their owner."""
    up = list(filter(HIDDEN.__ne__, seen))
    hidden = card_names(down) if down else cards_in_words(len(seen) - len(up))
    if not up:
        return hidden
    return (
        f"{hidden} face down, and {card_names(up)} face up"
        if len(up) < len(seen)
        else f"{card_names(up)} face up"
    )


def tell_own_cards(variant: Variant, step: Step, own: Holding, cards: Cards) -> str:
    """`own` is the seat's holding afterwards, and `cards` are those that it got or threw."""
    if HIDDEN in own.cards:
        return f"You get {cards_in_words(step.amount or len(step.cards))}, which the file does not show."
    hand = variant.phrase(own.cards, step.boards[0])
    if step.kind == "discard":
        drawn = [card for card in variant.arranged(own.cards) if card in own.drawn]
        return f"You discard {card_names(cards)}, and draw {card_names(drawn)}: {hand}."
    return f"You get {_dealt(step.cards, tuple(filterfalse(step.cards.__contains__, cards)))}: {hand}."


def cards_dealt(variant: Variant, step: Step, own: Holding) -> Cards:
    """What a step gave to the seat that was left with this holding."""
    cards = own.cards[-len(step.cards) :]
    return cards if HIDDEN in cards else variant.arranged(cards)


def tell_board(variant: Variant, step: Step) -> str:
    if not variant.board_size:
        return f"The deck cannot give everyone a card, so all share {card_names(step.cards)}."
    run = f"{_ORDINALS[len(step.boards) - 1]} " if step.kind == "second_board" else ""
    return f"The {run}{step.phase}: {card_names(step.cards)}."


def _tell_win(round: Round, at: int, name: str | None) -> str:
    step = round.steps[at]
    pot, chips = round.pots[step.pot], format_chips(step.amount)
    title = ("" if pot.side else "the ") + pot_name(round.pots, pot, round.rules).lower()
    if not pot.amount:
        what = f"{says(name, 'win')} an empty pot"
    elif len(pot.shares) > 1:
        what = f"{says(name, 'split')} {title} and {'takes' if name else 'take'} {chips}"
    else:
        what = f"{says(name, 'win')} {chips} from {title}"
    return what + _why(round, pot)


def _why(round: Round, pot: Pot) -> str:
    if pot.hand_type is None and len(pot.seats) > 1:  # another room did not show the winner's cards
        return "."
    if pot.hand_type is None:
        return ": nobody else stayed in for it." if len(round.pots) > 1 else ": nobody else stayed in."
    return f" with {winning_hand(round, pot)}."


def winning_hand(round: Round, pot: Pot) -> str:
    """What won a share at a showdown, with what decided if the next hand has the same name."""
    kind, shown, board = pot.hand_type, round.shown_down, round.boards[pot.board]
    assert kind
    hands = [round.variant.made(shown[seat], board) for seat in pot.seats if seat in shown]
    best, *beaten = sorted({hand[kind].strength for hand in hands if kind in hand}, reverse=True)
    words = kind.phrase(best)
    if beaten and kind.phrase(beaten[0]) == words:
        words += f": {kind.tiebreak(best, beaten[0])}"
    if not (unmade := set(round.variant.hand_types).difference(*hands)):
        return words
    names = [other.name for other in round.variant.hand_types if other in unmade]
    return f"{words}, and there is no {listed(names, 'or')}"


def tell_result(round: Round, speakers: Mapping[int, str]) -> str:
    """Who won how much, with each board and each hand type."""
    sentences, kinds = [], round.variant.hand_types
    for board in range(len(round.boards)):
        pots = [pot for pot in round.pots if pot.board == board]
        if pots and len(round.boards) > 1:
            sentences.append(f"{_board_name(board, round.rules).capitalize()}:")
        for kind in kinds:
            share = [pot for pot in pots if (pot.hand_type or kinds[0]) is kind]
            if 0 < len(share) < len(pots):
                sentences.append(f"{kind.name.capitalize()}:")
            sentences += _tell_winners(round, share, speakers)
    for seat, player in round.players.items() if round.site or round.rules.seven_deuce else ():
        bounty = format_chips(abs(player.bounty))
        if round.site and seat in round.site.cashed_out:
            verb, rest = _PLAIN_STEPS["cash_out" if player.bounty > 0 else "cash_out_risk"]
            sentences.append(f"{says(speakers.get(seat), verb)} {rest.format(chips=bounty)}")
        elif player.bounty > 0:
            sentences.append(f"{says(speakers.get(seat), 'collect')} {bounty} for winning with seven-deuce.")
    return " ".join(sentences)


def _tell_winners(round: Round, pots: Sequence[Pot], speakers: Mapping[int, str]) -> list[str]:
    won: dict[int, tuple[Pot, Chips]] = {}  # the first of each seat's pots, and its shares of them all
    for pot in pots:
        for seat, share in pot.shares:
            first, chips = won.get(seat, (pot, 0))
            won[seat] = first, chips + share
    return [
        f"{says(speakers.get(seat), 'win')} {format_chips(chips)}{_why(round, first)}"
        for seat, (first, chips) in won.items()
    ]


def tell_own_result(round: Round, seat: int, names: Sequence[str], public: str = "") -> str:
    """The result for one of the players, with their net. Whoever won no pot is told the `public` one."""
    player, result = round.players[seat], public
    if not public or seat in [winner for pot in round.pots for winner, _ in pot.shares]:
        result = tell_result(round, {at: name for at, name in enumerate(names) if at != seat})
    return f"{result} {_tell_net(player.net)}" if player.staked or player.net else result


def _tell_net(net: Chips) -> str:
    return f"You are {'up' if net > 0 else 'down'} {format_chips(abs(net))}." if net else "You break even."


def waiting_for(round: Round, name: str) -> str:
    return f"Waiting for {name}{' to draw' if round.phase == 'draw' else ''}."


def prompt(round: Round, actor: int) -> str:
    if round.phase == "draw":
        most = round.rules.max_discards
        choice = f"Discard up to {counted(most, 'card')}, or stand pat." if most else "Stand pat to go on."
        draw, draws = len(round.players[actor].draws) + 1, round.variant.draws
        return f"Draw {draw} of {draws}. {choice}" if draws > 1 else choice
    if round.rules.bring_in and round.bringing_in:
        complete = f", or complete to {format_chips(round.legal.least)}" * round.legal.completes
        return f"You must bring it in for {format_chips(round.legal.call)}{complete}."
    if round.phase == "runs":
        return "Deal the rest of the board twice, for half the pot each time? Everyone must agree."
    if round.legal.call:
        return f"Your move: {format_chips(round.legal.call)} to call."
    return f"Your move: check or {'raise' if round.betting.high else 'bet'}."

"""A seat's legal moves as options that a face can draw."""

from decimal import Decimal
from functools import lru_cache

from feltwork.chips import CHIP, Chips, format_chips, to_amount
from feltwork.games.draw.moves import KEYS, Limits, limits
from feltwork.games.draw.state import Round
from feltwork.protocol import Option, Size

ALL_IN = "Go all-in, with every chip that you have?"
_TEXTS = {"allin": "All-in", "pat": "Stand pat", "show": "Show cards"}


def options(round: Round, seat: int) -> tuple[Option, ...]:
    legal = limits(round, seat)
    wagers = (round.high_bet, round.pot) if legal.most else (0, 0)
    return _options(legal, *wagers, round.rules.max_discards)


@lru_cache(maxsize=4096)
def _options(legal: Limits, high_bet: Chips, pot: Chips, max_discards: int) -> tuple[Option, ...]:
    offered = []
    for verb in legal.verbs:
        text, key = _TEXTS.get(verb) or verb.capitalize(), KEYS[verb]
        if verb == "call":
            option = Option(
                verb,
                f"Call {format_chips(legal.call)}",
                key,
                to_amount(legal.call),
                confirm=ALL_IN if "allin" in legal.verbs and not legal.most else "",
            )
        elif verb in ("bet", "raise"):
            sizes = _sizes(legal, high_bet, pot + legal.call)
            option = Option(verb, text, key, None, to_amount(legal.least), to_amount(legal.most), sizes)
        elif verb == "allin":
            option = Option(verb, text, key, confirm=ALL_IN)
        elif verb == "discard":
            option = Option(verb, text, key, max=Decimal(max_discards))
        elif verb == "fold" and not legal.call:
            option = Option(verb, text, key, confirm="You can check for free. Fold anyway?")
        else:
            option = Option(verb, text, key)
        offered.append(option)
    return tuple(offered)


def _sizes(legal: Limits, high_bet: Chips, pot_after_call: Chips) -> tuple[Size, ...]:
    names = {
        high_bet + pot_after_call // (2 * CHIP) * CHIP: "Half pot",
        high_bet + pot_after_call: "Pot",
        # Of two sizes that come to the same total, the later keeps its name.
        legal.least: "Min",
        legal.most: "All-in",
    }
    return tuple(
        [
            Size(names[total], to_amount(total))
            for total in sorted(names)
            if legal.least <= total <= legal.most
        ]
    )

"""A player who makes any legal move."""

from decimal import Decimal


def random_action(view, whim):
    # Moves that end a hand early are rarer, so that rounds go deep.
    weights = [1 if option.verb in ("fold", "allin", "skip", "surrender") else 5 for option in view.options]
    option = whim.choices(view.options, weights)[0]
    if option.takes_cards:
        cards = whim.sample(view.mine.hands[0].cards, whim.randint(1, int(option.max)))
        return " ".join([option.verb, *cards])
    if option.takes_amount:
        extra = Decimal(whim.randint(0, 1500)) / 100 if view.game == "blackjack" else whim.randint(0, 15)
        return f"{option.verb} {min(option.min + extra, option.max)}"
    return option.verb

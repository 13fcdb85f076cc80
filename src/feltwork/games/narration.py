"""The grammar that all games share when they tell a round."""

from collections.abc import Sequence

HEADLINES = {"win": "You win", "push": "Even", "lose": "You lose"}


def says(name: str | None, verb: str, third_person: str = "") -> str:
    """`Ada stands`, or `You stand` when the name is None."""
    if name is None:
        return f"You {verb}"
    return f"{name} {third_person or verb + ('es' if verb[-1] in 'ho' else 's')}"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """`hit, stand or double`."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def seat_names(count: int) -> tuple[str, ...]:
    """Names for a round that is played away from a table."""
    return tuple(f"Seat {seat}" for seat in range(count))


def counted(number: int, noun: str) -> str:
    """`1 card`, `3 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def outcome_of(net: int) -> str:
    return "win" if net > 0 else "lose" if net < 0 else "push"

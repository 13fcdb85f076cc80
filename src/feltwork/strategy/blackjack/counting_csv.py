"""Tags and ramps as people write them: pairs on one line, as in `1:1,2:4`, or the same in a CSV file."""

import re
from typing import NamedTuple

from feltwork.errors import InputError, quoted
from feltwork.sheets import Field, OnSkip, tidy
from feltwork.sheets.amounts import CURRENCY, read_number
from feltwork.strategy.blackjack.counting import check_bet, check_tag, check_true_count
from feltwork.strategy.blackjack.notation import read_bound, read_cards, run_ends
from feltwork.strategy.blackjack.ranks import ACE, TEN, read_points
from feltwork.strategy.blackjack.systems import SYSTEMS, system_called
from feltwork.strategy.blackjack.two_columns import Columns, find_pairs

_MONEY = re.compile(rf"{CURRENCY}|usd|eur\b|gbp|dollar|euro|pound|chips")


def _holds_points(cards: list[Field], values: list[Field]) -> bool:
    """Whether a column gives what each card is worth in a hand, which no system takes for its tag."""
    spots = [
        (card.text, value.text)
        for card, value in zip(cards, values, strict=True)
        if re.fullmatch("[2-9]", card.text)
    ]
    return len(spots) > 3 and all(read_cards(card) == read_cards(value) for card, value in spots)


def _holds_counts(_true_counts: list[Field], column: list[Field]) -> bool:
    return bool(re.search(r"running|\b(rc|tc|count)\b", column[0].text)) and "bet" not in column[0].text


_RAMP = Columns(
    "the ramp",
    "true counts and bets, such as 1:1,2:2,3:4",
    key="true count",
    value="bet",
    key_names=(r"(from|min).*(true|tc)|(true|tc).*(from|min)", r"true|tc", r"count|^from$|running|\brc\b"),
    value_names=(r"^(bet\W*)?(in )?units?\W*$", r"^bet$", r"bet|unit|stake|wager|value"),
    is_no_value=_holds_counts,
)
_TAGS = Columns(
    "the tags",
    f"{', '.join(SYSTEMS)}, or cards and tags, such as 2-6:1,T:-1,A:-1",
    key="card",
    value="tag",
    key_names=(r"^(card|rank)s?$", r"card|rank"),
    value_names=(r"tag",),
    is_no_value=_holds_points,
)


class _Step(NamedTuple):
    """The true counts that a row of a ramp names. An end is None if the row leaves it open."""

    low: int | None
    high: int | None
    key: Field
    bet: float

    @property
    def named(self) -> list[int]:
        return [end for end in (self.low, self.high) if end is not None]


def read_ramp(text: str, *, on_skip: OnSkip = None) -> dict[int, float]:
    """Raises `InputError`, naming the row and column at fault."""
    (key_head, value_head), *pairs = find_pairs(text, _RAMP, on_skip)
    if re.search(r"running|\brc\b", key_head.text) and not re.search("true|tc", key_head.text):
        raise key_head.error("A ramp goes by the true count, not the running count. Add a column for it.")
    up_to = bool(re.search(r"up to|max|at most|<=|or less", key_head.text))
    steps = []
    for key, value in pairs:
        with key.blamed():
            low, high = _true_counts(key.text, up_to)
        with value.blamed():
            units = re.sub(r"^[x×] ?| ?([x×]|u|units?)$", "", _MONEY.sub("", value.text).strip())
            bet = float(read_number(units, "bet", value.written))
            check_bet(bet)
        steps.append(_Step(low, high, key, bet))
    ramp = _from_each_count_up(steps)
    for field in (value_head, *(value for _, value in pairs)):
        if _MONEY.search(field.text):
            unit = min(filter(None, ramp.values()), default=1)
            in_units = ",".join(f"{count}:{round(bet / unit, 2):g}" for count, bet in ramp.items())
            raise field.error(
                f"{quoted(field.written or field.text)} is money, but a ramp is in units "
                f"of the table's smallest bet. If that is {unit:g}, give {in_units}."
            )
    return ramp


def _true_counts(text: str, up_to: bool) -> tuple[int | None, int | None]:
    sign, bound = read_bound(re.sub(r"^(tc|true count) ?", "", text))
    if sign == ">":  # 2.5 is above 2, but is rounded down to it
        raise InputError(
            f"{quoted(text)} leaves out its own count, but not a fraction above it. Write it with >=."
        )
    if re.fullmatch(r"[1-9]\d* ?-", text):
        raise InputError(
            f"{quoted(text)} may mean {bound} or less, or minus {bound}. Write <={bound} or -{bound}."
        )
    ends = []
    for end in next(iter(run_ends(bound)), (bound,)) if "e" not in bound else (bound,):
        ends.append(true_count := float(read_number(end, "true count")))
        check_true_count(true_count)
    low, high = int(min(ends)), int(max(ends))
    if len(ends) > 1:
        return low, high
    if "<" in sign or (up_to and not sign):
        return None, high - (sign == "<")
    return low, None


def _from_each_count_up(steps: list[_Step]) -> dict[int, float]:
    """A step that gives only its top, such as `<=3`, starts where the one below it ends."""
    ramp: dict[int, float] = {}
    reached = None
    for step in sorted(steps, key=lambda step: step.named[0]):
        if reached is not None and step.named[0] <= reached:
            raise step.key.error(f"There is a bet for a true count of {step.named[0]} already. Delete one.")
        ramp[reached + 1 if step.low is None and reached is not None else step.named[0]] = step.bet
        reached = step.named[-1]
    return ramp


def read_tags(text: str, *, on_skip: OnSkip = None) -> tuple[float, ...]:
    """A system's name, or the cards that count and their tags. Raises `InputError`."""
    if system := system_called(tidy(text)):
        return system.tags
    if re.fullmatch(r"[a-z][\w -]*", tidy(text)) and "\n" not in text.strip():
        raise InputError(f"There is no system called {quoted(text.strip())}. Give {_TAGS.example}.")
    tags: dict[int, float] = {}
    for key, value in find_pairs(text, _TAGS, on_skip)[1:]:
        with value.blamed():
            halves = re.sub(r"(?:(?<=\d) |(?<![\d.,]))1[/⁄]2$", ".5", value.text)
            tag = float(read_number(halves, "tag", value.written))
            check_tag(tag)
        with key.blamed():
            if any(tags.setdefault(points, tag) != tag for points in _cards(key.text)):
                raise InputError(f"{quoted(key.text)} has another tag already. Give each card one.")
    return tuple(tags.get(points, 0) for points in range(ACE, TEN + 1))


def _cards(text: str) -> list[int]:
    if cards := read_cards(text):
        return cards
    if run_ends(text):
        raise InputError(f"{quoted(text)} is not a run of cards. Write it from low to high, such as 2-6.")
    try:
        return list(read_points([text]))  # with a suit
    except InputError:
        raise InputError(f"{quoted(text)} is not a card. Write A, 2 to 10, or a run such as 2-6.") from None

"""What a chip stands for in a group's own units, such as `€0.05` or `1,000 = 20 matches`."""

import re
from decimal import Decimal, Inexact, localcontext

from msgspec import Struct

from feltwork.chips import Amount, parse_chips, to_amount
from feltwork.errors import InputError, quoted
from feltwork.sheets.amounts import read_number
from feltwork.table.user_text import clean_chat

_LONGEST = 50
_MOST_DECIMALS = 8
_UNIT = r"[^\d=+\-−.,]"
_CHIPS = re.compile(r"[\d\s.,']+(chips?)?\s*", re.IGNORECASE)
_WRITTEN = re.compile(
    rf"(?:(?P<chips>[^=]+)=\s*)?(?P<before>{_UNIT}*)(?P<number>[.]?\d(?:[\d.,' ]*\d)?)(?P<after>{_UNIT}*\.?)"
)


class Worth(Struct, frozen=True, gc=False):
    """Of one chip."""

    number: Decimal
    before: str = ""
    after: str = ""

    def of(self, amount: Amount, *, signed: bool = False) -> str:
        """Never rounded: it has as many decimals as it takes."""
        value = self.times(amount)
        decimals = len(f"{value:f}".partition(".")[2])
        sign = "-" if value < 0 else "+" if signed and value else ""
        return f"{sign}{self.before}{value.copy_abs():,.{max(decimals, 2) if decimals else 0}f}{self.after}"

    def times(self, amount: Amount) -> Decimal:
        with localcontext(prec=60):
            return Decimal(f"{(amount * self.number).normalize():f}")

    @property
    def unit(self) -> str:
        """`€0.05` and `1 €` have the same one."""
        return (self.before + self.after).strip().casefold()

    @property
    def written(self) -> str:
        """For a form, which refuses `1.125` as it could be a thousand and more."""
        return re.sub(r"(?<!\d)[1-9]\d{0,2}\.\d{3}(?!\d)", r"\g<0>0", self.of(Decimal(1)))

    @property
    def sentence(self) -> str:
        return f"A chip stands for {self.of(Decimal(1))}."


def read_worth(text: str) -> Worth | None:
    if text.strip().lower() in ("", "none", "off"):
        return None
    match = _WRITTEN.fullmatch(_chips_first(clean_chat(text))) if len(text) <= _LONGEST else None
    if match is None:
        raise InputError(
            f"{quoted(text)} is not an amount with its unit. Write €0.05, or 1,000 = 20 matches."
        )
    number = read_number(match["number"], "number")
    chips = to_amount(parse_chips(re.sub(r"(?i)chips?", "", match["chips"] or "1")))
    if not (number and chips):
        raise InputError("A chip must stand for more than nothing. Give an amount above 0, or none.")
    with localcontext(prec=60) as context:
        context.clear_flags()
        each = (number / chips).normalize()
        if context.flags[Inexact] or each != round(each, _MOST_DECIMALS):
            raise InputError(
                f"By {quoted(text)}, a chip has no exact worth in {_MOST_DECIMALS} decimals. "
                "Choose amounts that divide, such as 1,000 = 20."
            )
    return Worth(each, match["before"], match["after"])


def _chips_first(text: str) -> str:
    """`$20 = 1,000` means what `1,000 = $20` does."""
    left, _, right = (side.strip() for side in text.partition("="))
    is_turned = _CHIPS.fullmatch(right) and ("chip" in right.lower() or not _CHIPS.fullmatch(left))
    return f"{right} = {left}" if is_turned else text

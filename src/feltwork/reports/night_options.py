"""What a new table's form asks about the evening: its club, approval, and what a chip stands for."""

from msgspec.structs import replace

from feltwork.protocol import TableRequest
from feltwork.protocol.forms import NO, YES, Field
from feltwork.reports.registry import Asked
from feltwork.table.worth import read_worth

_WORTH = "A chip stands for"


def approval_field(asked: Asked) -> Field:
    return Field("approval", "Approve seats and top-ups", asked.values.get("approval", NO), kind="switch")


def worth_field(asked: Asked) -> Field:
    about = "Such as €0.05, or 1,000 = 20 matches. Who pays whom is then told in that. No money is moved."
    return Field("worth", _WORTH, asked.values.get("worth", ""), about=about, placeholder="Just a chip")


def with_night_options(asked: Asked, request: TableRequest) -> TableRequest:
    asked.read("worth", _WORTH, read_worth)
    return replace(
        request,
        club=asked.values.get("club"),
        approval=asked.values.get("approval") == YES,
        chip_worth=asked.values.get("worth", ""),
    )

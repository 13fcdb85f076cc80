"""What a view offers, told apart by role and never by a game's verbs."""

from collections.abc import Iterable

from feltwork.chips import Amount
from feltwork.protocol import Option, TableView, View
from feltwork.protocol.views import Role


def with_role(view: View, *roles: Role) -> Option | None:
    """The first move on offer that has one of these roles."""
    return next((option for option in view.options if option.role in roles), None)


def wager(view: View) -> Option | None:
    """The move that takes an amount."""
    return with_role(view, "stake", "wager")


def within(option: Option, amount: Amount) -> Amount:
    """The nearest amount that the option allows."""
    return max(option.min or Amount(0), min(amount, option.max or amount))


def controls_of(view: View) -> tuple[Option, ...]:
    """The viewer's own, and then the host's if they are the host."""
    return (*view.controls, *(view.table.host_controls if view.table else ()))


def folded(controls: Iterable[Option]) -> list[Option]:
    """With one control in the place of each group. That one is not sent: it opens the others."""
    shown = (
        Option(one.group.lower(), one.group, role=one.role, group=one.group) if one.group else one
        for one in controls
    )
    return list(dict.fromkeys(shown))


def in_group(view: View, group: str) -> list[Option]:
    return [one for one in controls_of(view) if one.group == group]


def has_chart(view: View) -> bool:
    return view.layout == "dealer" and bool(view.table and view.table.coach)


def may_choose_games(table: TableView) -> bool:
    return any(one.verb.startswith("game ") for one in table.host_controls)


def may_change_rules(table: TableView) -> bool:
    """A stranger who looks after the table may no more change its blinds and rules than close it."""
    may_close = any(one.verb == "close" for one in table.host_controls)
    return not table.tournament and may_close


def asked_anew(view: View, control: Option) -> Option | None:
    """The control as it is now, if the facts in its question changed while the question stood."""
    now = next((one for one in controls_of(view) if one.verb == control.verb), control)
    return now if control.confirm and now.confirm not in ("", control.confirm) else None


def question_before(view: View, option: Option, amount: Amount | None = None) -> str:
    """What to ask before the option is sent, if anything. A wager of every chip asks as going all-in does."""
    all_in = with_role(view, "all_in")
    return all_in.confirm if all_in and option.role == "wager" and amount == option.max else option.confirm

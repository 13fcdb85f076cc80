"""Ending a tournament early, by sharing the prizes that are left."""

from feltwork.chips import CHIP, Chips, format_chips, parse_chips
from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table.night.prizes import places_paid, split_by_chips, split_by_icm
from feltwork.table.night.stages import changed, finished, is_between_hands, may_rebuy, tournament_of
from feltwork.table.night.standings import more_in_than, prize_list, still_in
from feltwork.table.night_state import Split
from feltwork.table.state import Actor, Member, Table, own_seat, with_news

_METHODS = {"chips": "by chips", "icm": "by ICM"}
_PROPOSE = [Option(f"split propose {one}", f"Propose a split {words}") for one, words in _METHODS.items()]
_PLAY_ON = Option("split no", "Play on", role="seat")


def _may_split(table: Table) -> bool:
    tournament = tournament_of(table)
    if tournament.state != "running" or tournament.takes_entries or table.private:
        return False
    return not any(may_rebuy(table, one) for one in map(table.member, tournament.last_chance) if one)


def _is_near_the_end(table: Table) -> bool:
    """At most one of those who are still in would miss the prizes."""
    view = table.bulletin  # every viewer of every table asks
    left, entered = (view.left, len(view.standings)) if view else (len(still_in(table)), len(table.members))
    return left <= places_paid(tournament_of(table).payouts, entered) + 1


def command(table: Table, actor: Actor, argument: str) -> Table:
    member = own_seat(table, actor)[1]
    if not (member.stack and _may_split(table)):
        raise InputError("Only those still in can agree to a split, once nobody can enter or rebuy.")
    if table.is_roster and not _is_near_the_end(table):  # a proposal stops every table
        raise InputError("It is too early for a split. Play on until at most one would miss the prizes.")
    match argument.lower().split():
        case ["no"] if tournament_of(table).split:
            return with_news(changed(table, split=None), f"{member.name} wants to play on.")
        case ["propose", method] if method in _METHODS:
            return _proposed(table, member, method)
        case [method] if method in _METHODS:
            return _agreed(table, member, method)
        case [method, share] if method in _METHODS:
            is_on_offer = is_between_hands(table) and _is_proposed(table, method)
            if not (is_on_offer and parse_chips(share) == _shares(table, method)[member]):
                raise InputError("That split is not on offer now, so nothing was agreed. Look again.")
            return _agreed(table, member, method)
    raise InputError(
        f"{quoted(argument)} is no way to split. Say 'split propose chips' or 'split propose icm'."
    )


def _is_proposed(table: Table, method: str) -> bool:
    split = tournament_of(table).split
    return split is not None and split.method == method


def _proposed(table: Table, member: Member, method: str) -> Table:
    """A proposal shows everyone the amounts, and binds nobody."""
    if _is_proposed(table, method):
        return table
    when = "" if is_between_hands(table) else ", after this hand"
    notice = f"{member.name} would like to split {_METHODS[method]}{when}."
    return with_news(changed(table, split=Split(method, ())), notice)


def _agreed(table: Table, member: Member, method: str) -> Table:
    """Nobody agrees to amounts that a hand will change, and none that were not on show end a tournament."""
    split = tournament_of(table).split
    agreed = split.agreed if split and split.method == method else ()
    awaited = [one for one in still_in(table) if not one.bot and one.id not in (*agreed, member.id)]
    if not is_between_hands(table) or not (awaited or _is_proposed(table, method)):
        return _proposed(table, member, method)
    if awaited:
        split = Split(method, tuple(dict.fromkeys((*agreed, member.id))))
        return with_news(changed(table, split=split), f"{member.name} agrees to split {_METHODS[method]}.")
    shares = tuple((one.id, share) for one, share in _shares(table, method).items())
    return finished(changed(table, agreed_prizes=shares))


def _shares(table: Table, method: str) -> dict[Member, Chips]:
    left, pool = still_in(table), prize_list(table, tournament_of(table))
    split = split_by_icm if method == "icm" else split_by_chips
    return dict(zip(left, split([member.stack for member in left], pool), strict=True))


def _shares_text(table: Table, split: Split) -> str:
    shares = _shares(table, split.method).items()
    return ", ".join(f"{member.name} {format_chips(share)}" for member, share in shares) + "."


def controls(table: Table, member: Member | None) -> list[Option]:
    if not (member and member.stack and _may_split(table)):
        return []
    if split := tournament_of(table).split:
        if not is_between_hands(table):
            return []
        if member.id in split.agreed:
            return [_PLAY_ON]
        question = f"End the tournament with this split? {_shares_text(table, split)}"
        share = _shares(table, split.method)[member]
        verb = f"split {split.method} {share // CHIP}"  # so that a late yes agrees to no other amount
        return [Option(verb, "Agree to split", confirm=question, role="seat", primary=True), _PLAY_ON]
    return _PROPOSE if _is_near_the_end(table) and more_in_than(table, 1) else []


def proposal_text(table: Table, split: Split) -> str:
    return f"A split {_METHODS[split.method]} is proposed. {_shares_text(table, split)}"

"""What an import did, in words."""

from collections import Counter

from feltwork.games.narration import counted
from feltwork.history.formats.csv_import import WHAT_IS_READ
from feltwork.history.heroes import NO_HERO, NOT_DEALT_IN
from feltwork.history.offer import Offer
from feltwork.protocol.history import Imported, LeftOut

NAMED_IN_TEXT = 3
_OTHER_NAME = "To give another name for those hands, import their files again."
_ONLY_ENDINGS = (
    "It has {hands} only from a CSV file, which gives no moves to review or count. "
    "Take that import out, and import the hands before it."
)


def summary(offer: Offer, by_remark: Counter[str], number: int | None, kept_out: int) -> Imported:
    """`by_remark` counts what was added. The weightiest reason to leave out comes first, and a cure once."""
    added = by_remark.total()
    known = max(offer.count - added, 0)
    left_out = sorted(offer.left_out.values(), key=lambda one: -one.hands)
    lines = [_headline(added, known, has_left_out=bool(left_out))]
    lines += [_ONLY_ENDINGS.format(hands=counted(kept_out, "hand"))] if kept_out else []
    lines += [one.format(hands=counted(count, "hand")) for one, count in by_remark.items() if one]
    lines += map(_left_out_text, left_out)
    if not offer.candidates and offer.left_out.keys() & {NO_HERO, NOT_DEALT_IN}:
        lines.append(_OTHER_NAME)
    if any(one.reason.endswith(WHAT_IS_READ) for one in left_out):
        lines.append(WHAT_IS_READ)
    return Imported(added, known, "\n".join(lines), tuple(left_out), offer.candidates, number)


def _headline(added: int, known: int, *, has_left_out: bool) -> str:
    if added:
        skipped = f", and skipped {known:,} that your history already held" if known else ""
        return f"Imported {counted(added, 'round')}{skipped}."
    if known:
        return f"Nothing was added: your history already holds the file's {counted(known, 'round')}."
    return "Nothing was added." if has_left_out else "Nothing was added: the file has no rounds."


def _left_out_text(left_out: LeftOut) -> str:
    count = left_out.hands + left_out.files
    named = [name.rpartition("/")[2] for name in left_out.names[:NAMED_IN_TEXT]]
    more = [f"and {count - len(named):,} more"] * (count > len(named))
    what = counted(count, "hand" if left_out.hands else "file")
    return (
        f"Left out {what} ({', '.join([*named, *more])}): {left_out.reason.removesuffix(f' {WHAT_IS_READ}')}"
    )

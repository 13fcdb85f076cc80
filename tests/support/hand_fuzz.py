"""Damages hand histories at random, and reads them as an import would."""

import io
import random
import re
import sys

from msgspec.structs import asdict

from feltwork.errors import InputError
from feltwork.games.poker.site import Site
from feltwork.history.formats import own_hands
from feltwork.history.imported_rounds import from_site
from feltwork.history.lines import past_round
from feltwork.history.played_round import read_hand
from feltwork.history.sites.recognising import reader_for
from feltwork.history.steps import steps_of
from feltwork.store.rounds import RoundRow
from tests.support.site_hands import DRAW, GG, PHH, STUD, open_hand, poker_now, stars

SAMPLES = {
    "stars": stars(1),
    "gg": GG,
    "stud": STUD,
    "draw": DRAW,
    "poker now": poker_now(),
    "ohh": open_hand(),
    "phh": PHH,
}
_ODD = (
    "",
    "0",
    "-1",
    "1",
    "11",
    "0.001",
    "9" * 30,
    "1e999",
    "nan",
    "null",
    "[]",
    "??",
    "As",
    "\0",
    "²",
    "٣",
    '"',
)
_WORD = re.compile(r"[\w.?♠♥♦♣]+")


def _stored(told):
    return RoundRow(**asdict(from_site(told, "player", 0).new), number=1)


def _as_exported(text):
    ((_, read),) = reader_for(text, "")(io.StringIO(text))
    return own_hands.write(_stored(read()))


SAMPLES |= {"own": _as_exported(GG), "own stud": _as_exported(STUD)}


def damaged(text, luck):
    lines, words = text.splitlines(keepends=True), list(_WORD.finditer(text))
    if not words:
        return text
    at, word = luck.randrange(len(lines)), luck.choice(words)
    match luck.randrange(7):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, luck.choice(lines))
        case 2:
            lines.insert(luck.randrange(len(lines)), lines.pop(at))
        case 3:
            return text[: luck.randrange(len(text) // 2, len(text))]
        case way:
            new = luck.choice(words)[0] if way == 4 else luck.choice(_ODD)
            return text[: word.start()] + new + text[word.end() :]
    return "".join(lines)


def fuzz(sample, times, seed):
    """Returns in how many of the files a hand was taken. Anything but an `InputError` is a fault."""
    luck, taken = random.Random(seed), 0
    for _ in range(times):
        text = sample
        for _ in range(luck.choice((1, 1, 2, 4))):
            text = damaged(text, luck)
        try:
            taken += bool(sum(_is_taken(read, luck) for _, read in _hands(text)))
        except Exception as error:
            raise AssertionError(text) from error
    return taken


def _hands(text):
    try:
        reader = reader_for(text, "")
        return list(reader(io.StringIO(text))) if reader else []
    except InputError:
        return []


def _is_taken(read, luck):
    try:
        told = read()
        if told.hero not in told.dealt_in:
            told.hero = luck.choice([None, *sorted(told.dealt_in)])
        row = _stored(told)
    except InputError:
        return False
    played, round = read_hand(row)
    site, net = played.hand.site or Site(posts=()), sum(player.net for player in round.players.values())
    assert site.cashed_out or net == site.added - site.rake
    assert past_round(row).origin
    assert steps_of(played.hand.view(round))
    assert all(abs(number or 0) < 2**63 for number in (row.finished_at, row.tournament, row.net))
    return True


if __name__ == "__main__":
    for name, sample in SAMPLES.items():
        print(name, fuzz(sample, int(sys.argv[1]) // len(SAMPLES), random.random()), "taken", flush=True)

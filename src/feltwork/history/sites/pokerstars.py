"""PokerStars text, and GGPoker's, which differs in a few lines."""

import re
from collections.abc import Iterable
from datetime import tzinfo
from functools import partial

from feltwork.cards import HIDDEN
from feltwork.errors import RecordError
from feltwork.history.played_round import OUR_SITE
from feltwork.history.sites.pokerstars_heading import OPENING, read_heading
from feltwork.history.sites.transcript import (
    CUT_SHORT,
    Action,
    Hands,
    Transcript,
    read_amount,
    read_cards,
)

NOT_ENGLISH = "It is from PokerStars, but not in English. Have PokerStars save its hands in English."
_MOST_LINES = 2000  # of one hand, with its chat
_SUMMARY = "*** SUMMARY ***"
# Between hands, such a line shows that there is one whose first line is missing or broken.
_OF_A_HAND = re.compile(r"Poker\w* (\w+ )*#|Table '|\*{3,5} \w")
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?(?:.*Seat #(\d\d?) is the button)?")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+) in chips")
_STREET = re.compile(r"\*\*\* (FIRST |SECOND |THIRD )?(?:FLOP|TURN|RIVER) \*\*\*((?: +\[[^\]]*\])+)$")
_RUNS = {None: 0, "FIRST ": 0, "SECOND ": 1, "THIRD ": 2}
_BRACKETED = re.compile(r"\[([^\]]*)\]")
_POST = re.compile(r"(?:the )?(.+) (\S+)")
_POSTS = {
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "button blind": "big_blind",
    "missed blind": "dead_blind",
    "dead blind": "dead_blind",
}
_PLAIN = {"folds": Action("fold"), "checks": Action("check"), "stands": Action("pat")}
_DEALT = re.compile(r"Dealt to (.+) \[(\w\w(?: \w\w)*) ?\]")
_COLLECTED = re.compile(r"(.+) collected (\S+) from (?:main |side )?pot(?:[- ]\d+)?")
_CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)(?: \| Cash Out Fee \S+)?")
# GGPoker settles these apart from the pot.
_FROM_HOUSE = re.compile(r"(?:Receives Cashout|get \w+ compensation of all-in insurance) \((\S+)\)")
_TO_HOUSE = re.compile(r"(?:Pays Cashout Risk|pay premium of all-in insurance) \((\S+)\)")
_MONEY = re.compile(r"[$€£₹¥￥]\d")
_NO_PAYMENT = ("get an all-in insurance", "Table deposit")
_BOUNTY = re.compile(r"(.+) pays a seven-deuce bounty of (\S+)")
_DROP = re.compile(r"Cash Drop to Pot ?: total (\S+)")
_MUCKED = re.compile(r"Seat (\d\d?): .* (?:mucked|showed) \[((?:\w\w ?)+)\]")
_FEE = re.compile(r"\| ([A-Za-z ]+) (\S+)")


def read(lines: Iterable[str], zone: tzinfo | None) -> Hands:
    label, hand, is_over = "", list[str](), True
    for number, line in enumerate(lines, 1):
        line = line.strip().lstrip("\ufeff")
        # A file that broke off may go on with the next hand on the same line. Chat ends in a quote.
        opening = OPENING.search(line) if " #" in line and not line.endswith('"') else None
        if opening or (is_over and _OF_A_HAND.match(line)):
            if hand:
                yield label, partial(_read_hand, hand, zone)
            label = f"#{opening[2]}" if opening else f"line {number}"
            hand, is_over = [line[opening.start() :] if opening else line], line == _SUMMARY
        elif line and hand and len(hand) < _MOST_LINES:
            hand.append(line)
            is_over |= line == _SUMMARY
    if hand:
        yield label, partial(_read_hand, hand, zone)


def _read_hand(lines: list[str], zone: tzinfo | None) -> Transcript:
    hand = read_heading(lines[0], zone)
    if "Hand cancelled" in lines:
        raise RecordError("The hand was cancelled.")
    if _SUMMARY not in lines:
        is_foreign = lines[3:] and not any(map(_SEAT.match, lines))
        raise RecordError(NOT_ENGLISH if is_foreign else CUT_SHORT)
    if hand.currency == "INR":
        lines = [line.replace("Rs. ", "₹") for line in lines]
    end = lines.index(_SUMMARY)
    start = _read_table(hand, lines[:end])
    play = _Play(hand)
    for line in lines[start:end]:
        play.read(line)
    _read_summary(hand, lines[end + 1 :])
    hand.hero = _hero(hand)
    if hand.table == OUR_SITE or (hand.tournament is not None and _is_ours(hand, lines[0])):
        hand.site, hand.finished_at = OUR_SITE, int(hand.number[:-5]) if _is_ours(hand, lines[0]) else None
    return hand


def _hero(hand: Transcript) -> int | None:
    """Whoever's cards are given. Some programs give everyone's."""
    seats = [seat for seat, cards in hand.dealt.items() if HIDDEN not in cards[:1]]
    return seats[0] if len(seats) == 1 else next((seat for seat in seats if hand.names[seat] == "Hero"), None)


def _is_ours(hand: Transcript, heading: str) -> bool:
    """Our exports number a hand by the second in which it ended, and five digits more."""
    return len(hand.number) == 15 and hand.number.isdecimal() and " UTC [" in heading


def _read_table(hand: Transcript, lines: list[str]) -> int:
    """Returns the place of the first line after the seats."""
    after = 1
    for at, line in enumerate(lines):
        if seat := _SEAT.match(line):
            hand.sit(int(seat[1]) - 1, seat[2], read_amount(seat[3]))
            after = at + 1
        elif line.startswith("***"):
            break
        elif not hand.names and (table := _TABLE.match(line)):
            hand.table, hand.seat_count = table[1], int(table[2] or 0)
            hand.button = int(table[3]) - 1 if table[3] else None
            hand.currency = "" if "(Play Money)" in line else hand.currency
    return after


def _read_summary(hand: Transcript, lines: list[str]) -> None:
    for line in lines:
        if line.startswith("Total pot ") and hand.pot is None:
            hand.pot = read_amount(line.split()[2])
            hand.rake = _rake(line, hand.pot - sum(hand.paid.values()))
        elif "[" in line and (mucked := _MUCKED.match(line)):
            hand.show(int(mucked[1]) - 1, read_cards(mucked[2]))
    if hand.pot is None:
        raise RecordError(CUT_SHORT)


def _rake(line: str, kept: int) -> int | None:
    """With the other fees. GGPoker lists a tax that it does not always take from the pot."""
    fees = {name: read_amount(amount) for name, amount in _FEE.findall(line)}
    total = sum(fees.values())
    return (kept if kept == total - fees.get("Tax", 0) else total) if fees else None


class _Play:
    """The lines between the seats and the summary. Chat, joins and the like change nothing."""

    def __init__(self, hand: Transcript) -> None:
        self.hand, self.seats = hand, {name: seat for seat, name in hand.names.items()}
        self.with_colons = sorted([name for name in self.seats if ":" in name], key=len, reverse=True)

    def read(self, line: str) -> None:
        if line.endswith('"') and ' said, "' in line:
            return
        name, _, deed = line.partition(": ")
        for longer in self.with_colons:
            if line.startswith(f"{longer}: "):
                name, deed = longer, line[len(longer) + 2 :]
                break
        if name in self.seats and self._read_deed(self.seats[name], deed):
            return
        hand = self.hand
        if street := _STREET.match(line):
            only_antes = {post.kind for post in hand.posts} == {"ante"}
            hand.bomb_pot |= only_antes and not hand.actions and "FLOP" in line  # stud may share a river
            board, groups = hand.board(_RUNS[street[1]]), _BRACKETED.findall(street[2])
            board[:] = read_cards(" ".join(groups))
            hand.double_board |= street[1] == "SECOND " and hand.bomb_pot and len(hand.boards[0]) == 3
        elif dealt := _DEALT.fullmatch(line):
            self._deal(dealt[1], dealt[2])
        elif (won := _COLLECTED.fullmatch(line)) and won[1] in self.seats:
            hand.pay(self.seats[won[1]], read_amount(won[2]))
        elif (cashed := _CASHED_OUT.fullmatch(line)) and cashed[1] in self.seats:
            self._cash_out(self.seats[cashed[1]], read_amount(cashed[2]))
        elif (bounty := _BOUNTY.fullmatch(line)) and bounty[1] in self.seats:
            hand.bounties[self.seats[bounty[1]]] = read_amount(bounty[2])
        elif drop := _DROP.fullmatch(line):
            hand.added += read_amount(drop[1])

    def _read_deed(self, seat: int, deed: str) -> bool:
        hand, (verb, _, rest) = self.hand, deed.partition(" ")
        rest = rest.partition(" and ")[0]  # "and is all-in", or "and has reached the cap"
        match verb:
            case "folds" | "checks" | "stands":
                hand.act(seat, _PLAIN[verb])
            case "calls":
                hand.act(seat, Action("call", read_amount(rest)))
            case "bets":
                hand.act(seat, Action("raise", read_amount(rest)))
            case "raises" | "completes":
                hand.act(seat, Action("raise", read_amount(rest.rpartition(" ")[2]), is_total=True))
            case "brings" | "brings-in":
                hand.act(seat, Action("bring_in", read_amount(rest.rpartition(" ")[2])))
            case "discards" if rest[:1].isdecimal():
                cards = read_cards(" ".join(_BRACKETED.findall(rest)))
                hand.act(seat, Action("discard", int(rest[0]), cards=cards))
            case "posts" if post := _POST.fullmatch(rest):
                self._post(seat, post[1], read_amount(post[2]))
            case "straddle" | "straddles":
                hand.post_to("straddle", seat, read_amount(rest))
            case "shows" if shown := _BRACKETED.match(deed, len("shows ")):
                hand.show(seat, read_cards(shown[1]))
            case "mucks":
                hand.mucked.add(seat)
            case _:
                return self._read_payment(seat, deed)
        return True

    def _read_payment(self, seat: int, deed: str) -> bool:
        """No sum checks what is paid apart from the pot, so an unknown payment must not pass."""
        if received := _FROM_HOUSE.fullmatch(deed):
            self._cash_out(seat, read_amount(received[1]))
        elif paid := _TO_HOUSE.fullmatch(deed):
            self._cash_out(seat, -read_amount(paid[1]))
        elif _MONEY.search(deed) and not deed.startswith(_NO_PAYMENT):
            raise RecordError("It has a kind of payment that is not known.")
        return bool(received or paid)

    def _post(self, seat: int, what: str, amount: int) -> None:
        if what == "small & big blinds":
            self.hand.post_both_blinds(seat, amount)
        elif what == "straddle":
            self.hand.post_to("straddle", seat, amount)
        elif what in _POSTS:
            self.hand.post(_POSTS[what], seat, amount)
        else:
            raise RecordError("It has a kind of post that is not known.")

    def _deal(self, name: str, new: str) -> None:
        """The name may be followed by cards that were held. At stud, the others' first is their third."""
        seat = self.seats.get(name, self.seats.get(name.rpartition(" [")[0]))
        if seat is None:
            return
        hand, cards = self.hand, read_cards(new)
        if seat not in hand.dealt and len(cards) == 1:
            hand.dealt[seat] = (HIDDEN, HIDDEN)
        hand.dealt[seat] = hand.dealt.get(seat, ()) + cards

    def _cash_out(self, seat: int, amount: int) -> None:
        self.hand.cashed_out[seat] = self.hand.cashed_out.get(seat, 0) + amount

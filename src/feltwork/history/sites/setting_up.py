"""A transcript's hand before its first move: the stakes, the seats, and the cards that are known."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import CHIP, Chips, to_amount
from feltwork.errors import RecordError
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Variant
from feltwork.games.poker.positions import Positions, in_turn, starting_at
from feltwork.games.poker.site import UNBALANCED, Post, Site
from feltwork.history.played_round import OUR_SITE
from feltwork.history.sites.transcript import MOST_SEATS, Transcript
from feltwork.protocol import RuleValue

MOST_RUNS = 3
_BLINDS = ("small_blind", "big_blind")
_WRONG_CARDS = "Its cards do not fit the game."


def set_up(told: Transcript) -> HandHistory:
    variant, seats = find_poker(told.game).variant, told.dealt_in
    if len(seats) < 2 or not all(told.stacks[seat] for seat in seats):
        raise RecordError(UNBALANCED)
    posts = _posts(told, len(seats))
    positions = _positions(told, posts, seats)
    table = range(max(max(told.names) + 1, positions.button + 1, min(told.seat_count, MOST_SEATS)))
    cards = {seat: _cards(told, variant, seat) for seat in seats}
    board = _board(told, variant)
    check_cards(variant, [board, *cards.values()])
    return HandHistory(
        game=told.game,
        rules=_rules(told, variant, posts),
        names=tuple([told.names[seat] if seat in seats else "" for seat in table]),
        stacks=tuple([told.stacks[seat] if seat in seats else None for seat in table]),
        cards=tuple(["".join(cards.get(seat, ())).rstrip("?") for seat in table]),
        positions=positions,
        moves=(),
        board="".join(board),
        hero=told.hero,
        site=Site(
            posts=posts,
            opener=_opener(told, variant, posts),
            runs=1 if told.double_board else max(len(told.boards), 1),
            forfeited=_forfeited(told),
            mucked=_mucked(told, cards),
            paid=told.paid if told.says_who_won else None,
            cashed_out=told.cashed_out,
            added=told.added,
        ),
    )


def _posts(told: Transcript, players: int) -> tuple[Post, ...]:
    """An ante that one player pays for all is dead, and so is whatever they add to the others' ante."""
    antes = [post for post in told.posts if post.kind == "ante"]
    if len(antes) in (0, players) and len({post.seat for post in antes}) == len(antes):
        return tuple(told.posts)
    counts = Counter(post.seat for post in antes)
    last = {post.seat: post for post in antes if len(counts) == 1 or counts[post.seat] > 1}
    return tuple(
        [replace(post, kind="big_blind_ante") if last.get(post.seat) is post else post for post in told.posts]
    )


def _positions(told: Transcript, posts: Sequence[Post], seats: set[int]) -> Positions:
    first = {post.kind: post.seat for post in reversed(posts)}
    small, big, button = first.get("small_blind"), first.get("big_blind"), told.button
    if button is None or not 0 <= button < MOST_SEATS:
        if small is not None and len(seats) == 2:
            button = small
        else:
            # Our own stud names no button, but the order of the deal breaks ties between up cards.
            dealt = told.dealt if told.site == OUR_SITE else ()
            opener = next(iter(told.actions if told.bomb_pot else dealt), None)
            button = in_turn(seats, next(seat for seat in (small, big, opener, 0) if seat is not None))[-1]
    if big is None and small is not None:  # the ante took its last chip
        big = in_turn(seats, small + 1)[0]
    if big is None:
        return replace(starting_at(button + 1, seats), button=button)
    return Positions(button, button if small is None else small, big)


def _opener(told: Transcript, variant: Variant, posts: Sequence[Post]) -> int | None:
    """Where the usual rule may not hold."""
    unusual = variant.is_stud or any(post.kind == "straddle" for post in posts)
    return next(iter(told.actions), None) if unusual else None


def _rules(told: Transcript, variant: Variant, posts: Sequence[Post]) -> dict[str, RuleValue]:
    """The stakes, for whoever studies the hand. The posts themselves are on record."""
    most = {post.kind: post.amount for post in sorted(posts, key=lambda post: post.amount)}
    amounts = {"ante": most.get("ante", 0)}
    if variant.is_stud:
        amounts |= {"min_bet": told.big_blind, "bring_in": told.bring_in or _bring_in(told)}
    elif told.bomb_pot or _has_blinds(told, variant):
        big = told.big_blind or most.get("big_blind") or 2 * most.get("small_blind", 0) or amounts["ante"]
        small = min(_small_blind(told, posts, big), big)
        amounts |= {"small_blind": small, "big_blind": big, "big_blind_ante": most.get("big_blind_ante", 0)}
    else:
        amounts |= {"small_blind": 0, "big_blind": 0, "min_bet": told.big_blind or 1}
    if told.bounties:
        amounts["seven_deuce"] = max(told.bounties.values())
    if told.bomb_pot:
        amounts |= {"bomb_pot": amounts["ante"], "ante": 0}
    rules: dict[str, RuleValue] = {"limit": told.limit}
    for name, chips in amounts.items():
        if chips != getattr(variant.rules, name):
            rules[name] = to_amount(chips)
    if _has_cents(told):
        rules["hundredths"] = True
    if "straddle" in most:
        rules["straddle"] = True
    if told.double_board:
        rules["boards"] = 2
    if variant.has_draw:
        rules["max_discards"] = variant.cards
    return rules


def _has_blinds(told: Transcript, variant: Variant) -> bool:
    """The antes may have taken both blinds' last chips. Our own hands then open with a call or a raise."""
    if (told.level and variant.board_size) or any(post.kind in _BLINDS for post in told.posts):
        return True
    first = next((own[0] for own in told.actions.values() if own[0].verb != "fold"), None)
    return told.site == OUR_SITE and first is not None and (first.verb == "call" or first.is_total)


def _small_blind(told: Transcript, posts: Sequence[Post], big: Chips) -> Chips:
    """At a fixed limit, a heading gives only the bets. An all-in may be for less than the blind."""
    if told.small_blind and told.limit != "fixed":
        return told.small_blind
    for post in posts:
        if post.kind == "small_blind":
            return max(post.amount, big // 2) if post.amount == told.stacks[post.seat] else post.amount
    return big // 2


def _has_cents(told: Transcript) -> bool:
    amounts = (*told.stacks.values(), *[post.amount for post in told.posts], *told.paid.values())
    bets = (one.amount for own in told.actions.values() for one in own if one.verb in ("raise", "call"))
    return bool(told.currency) or any(amount % CHIP for amount in (*amounts, *bets))


def _bring_in(told: Transcript) -> int:
    """If it is all-in, the others' calls say what it should have been, until one of them raises."""
    firsts = takewhile(lambda first: first.verb != "raise", [own[0] for own in told.actions.values()])
    return max([first.amount for first in firsts if first.amount < told.big_blind], default=0)


def _cards(told: Transcript, variant: Variant, seat: int) -> tuple[Card, ...]:
    """In the order in which they came. Of a rival's, only those that the hero saw."""
    dealt, shown = told.dealt.get(seat, ()), told.shown.get(seat, ())
    discards = (
        sum([action.amount for action in told.actions.get(seat, ()) if action.verb == "discard"])
        if variant.has_draw
        else 0
    )
    own = told.own_cards or dealt
    is_own_known = seat == told.hero and not set(own) <= {HIDDEN}
    if is_own_known:
        if not set(shown) <= {*own, HIDDEN} and HIDDEN not in own and not (variant.is_stud or discards):
            raise RecordError(_WRONG_CARDS)
        cards = own + tuple([card for card in shown if card not in own and card != HIDDEN])
    elif variant.is_stud:
        seen = variant.as_others_see(dealt)
        down = iter([card for card in shown if card not in seen])
        cards = (*[next(down, HIDDEN) if card == HIDDEN else card for card in seen], *down)
    else:
        cards = (HIDDEN,) * discards + shown if shown else ()
    least = variant.hand_size if is_own_known and not variant.is_stud else 0
    if not least <= len(cards) <= variant.hand_size + discards:
        raise RecordError(_WRONG_CARDS)
    return cards


def _board(told: Transcript, variant: Variant) -> list[Card]:
    """As dealt. A later run leaves out the cards that all runs share."""
    first, *later = told.boards or [[]]
    if len(later) >= MOST_RUNS or (told.double_board and len(later) != 1):
        raise RecordError(_WRONG_CARDS)
    if told.double_board:
        return [
            card
            for street in ((0, 3), (3, 4), (4, 5))
            for board in told.boards
            for card in board[slice(*street)]
        ]
    return [*first, *[card for board in later for card in board if card not in first]]


def check_cards(variant: Variant, groups: Sequence[Sequence[Card]]) -> None:
    known = [card for group in groups for card in group if card != HIDDEN]
    distinct = set(known)
    if len(distinct) < len(known) and not variant.has_draw:  # a discard may be dealt again
        raise RecordError("A card is dealt twice.")
    if not distinct.issubset(variant.deck):
        raise RecordError(_WRONG_CARDS)


def _forfeited(told: Transcript) -> tuple[int, ...]:
    left = dict(told.stacks)
    for post in told.posts:
        left[post.seat] -= post.amount
    gone = [seat for seat, own in told.actions.items() if left[seat] <= 0 and own[0].verb == "fold"]
    return tuple(gone[: len(told.dealt_in) - 1])


def _mucked(told: Transcript, cards: dict[int, tuple[Card, ...]]) -> tuple[int, ...]:
    """Those whose cards are known, though they did not turn them over to win."""
    if not (told.shown or told.mucked):
        return ()
    folded = {seat for seat, own in told.actions.items() if own[-1].verb == "fold"}
    known = {seat for seat, own in cards.items() if own} - told.paid.keys()
    return tuple(sorted(known - (told.shown.keys() - told.mucked - folded)))

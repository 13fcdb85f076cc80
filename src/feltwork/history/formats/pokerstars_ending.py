"""The showdown and the summary of a hand, as PokerStars writes them."""

from collections.abc import Iterator, Mapping, Sequence

from feltwork.cards import RANK_NAMES, Card
from feltwork.chips import Amount, to_amount
from feltwork.games.narration import ordinal
from feltwork.games.poker.evaluate import Category, category, is_royal, named, ranks_of
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.knockouts import knockouts
from feltwork.games.poker.lows import BADUGI, Low
from feltwork.games.poker.state import Player, Round, Step
from feltwork.games.poker.variant import Variant
from feltwork.protocol.night import Finisher, TournamentHand

_HAND_NAMES = {
    Category.HIGH_CARD: "high card {0}",
    Category.PAIR: "a pair of {0_s}",
    Category.TWO_PAIR: "two pair, {0_s} and {2_s}",
    Category.THREE_OF_A_KIND: "three of a kind, {0_s}",
    Category.STRAIGHT: "a straight, {4} to {0}",
    Category.FLUSH: "a flush, {0} high",
    Category.FULL_HOUSE: "a full house, {0_s} full of {3_s}",
    Category.FOUR_OF_A_KIND: "four of a kind, {0_s}",
    Category.STRAIGHT_FLUSH: "a straight flush, {4} to {0}",
}
_RANK_WORDS = {rank: word.title() for rank, word in RANK_NAMES.items()} | {"2": "Deuce"}


def ending(round: Round, names: Mapping[int, str], tournament: TournamentHand | None) -> Iterator[str]:
    pot_names = _pot_names(len({pot.side for pot in round.pots}))
    played = [step for step in round.steps if step.phase != "over"]
    labels = ("FIRST ", "SECOND ") if round.second_board else ("",)
    for run, label in enumerate(labels):
        if any(pot.hand_type for pot in round.pots):
            yield f"*** {label}SHOW DOWN ***"
        for step in played:
            if step.kind == "show":
                yield f"{_shows(step, names)} ({_hand_name(round, step.cards, run)})"
            elif step.kind == "muck":
                yield f"{names[step.seat or 0]}: mucks hand"
        for pot in sorted([pot for pot in round.pots if pot.board == run], key=lambda pot: -pot.side):
            for seat, share in pot.shares:
                yield f"{names[seat]} collected {to_amount(share)} from {pot_names[pot.side]}"
        if round.variant.hand_types[1:] and _won_with(round, run) == {round.variant.hand_types[0]}:
            yield "No low hand qualified"
    yield from _afterwards(round, names)
    if tournament:
        yield from _bounties(round, names, tournament.bounty) if tournament.bounty else ()
        yield from (f"{names[one.seat]} {_finish(one)}" for one in reversed(tournament.finishers))
    yield "*** SUMMARY ***"
    parts = [
        f" {name.capitalize()} {to_amount(sum(pot.amount for pot in round.pots if pot.side == side))}."
        for side, name in enumerate(pot_names)
    ]
    yield f"Total pot {to_amount(round.pot)}{''.join(parts) if parts[1:] else ''} | Rake 0"
    if round.second_board:
        yield "Hand was run twice"
    yield from (
        f"{label}Board {bracketed(board)}" for label, board in zip(labels, round.boards, strict=True) if board
    )
    blinds = dict(zip(round.blinds, (" (small blind)", " (big blind)"), strict=True))
    button = None if round.variant.is_stud else round.positions.button
    for seat, name in names.items():
        places = " (button)" * (seat == button) + blinds.get(seat, "")
        own = {step.kind: step for step in played if step.seat == seat}
        yield f"Seat {seat + 1}: {name}{places} {_fate(round, round.players[seat], own)}"


def bracketed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"


def street_name(variant: Variant, phase: str) -> str:
    """`Flop`, `4th Street`, `River`."""
    if not variant.is_stud:
        return phase.title()
    at = [street.name for street in variant.streets].index(phase)
    return "River" if at == len(variant.streets) - 1 else f"{ordinal(variant.cards + at + 1)} Street"


def _won_with(round: Round, run: int) -> set[HandType]:
    return {pot.hand_type for pot in round.pots if pot.board == run and pot.hand_type}


def _afterwards(round: Round, names: Mapping[int, str]) -> Iterator[str]:
    """PokerStars has no such bounty, and a tracker passes over its line."""
    for step in round.steps:
        if step.kind == "bounty":
            yield f"{names[step.seat or 0]} pays a seven-deuce bounty of {to_amount(step.amount)}"
        elif step.phase == "over" and step.kind != "rabbit":
            yield _shows(step, names)


def _bounties(round: Round, names: Mapping[int, str], bounty: Amount) -> Iterator[str]:
    for seat, winners in knockouts(round).items():
        who, how = ", ".join(names[one] for one in winners), "split" if winners[1:] else "wins"
        yield f"{who} {how} the {bounty} bounty for eliminating {names[seat]}"


def _shows(step: Step, names: Mapping[int, str]) -> str:
    return f"{names[step.seat or 0]}: shows {bracketed(step.cards)}"


def _finish(one: Finisher) -> str:
    """Trackers take a tournament's result from these very words."""
    if one.place == 1:
        return f"wins the tournament and receives {one.prize} - congratulations!"
    received = f" and received {one.prize}." if one.prize else ""
    return f"finished the tournament in {ordinal(one.place)} place{received}"


def _pot_names(count: int) -> list[str]:
    sides = ["side pot"] if count == 2 else [f"side pot-{number}" for number in range(1, count)]
    return ["main pot", *sides] if sides else ["pot"]


def _fate(round: Round, player: Player, own: dict[str, Step]) -> str:
    if "fold" in own:
        return f"folded {_when_folded(round, player, own['fold'])}"
    if "show" not in own:
        return "mucked" if "muck" in own else f"collected ({to_amount(player.won)})"
    cards, results = own["show"].cards, []
    for run in range(len(round.boards)):
        won = sum(dict(pot.shares).get(player.seat, 0) for pot in round.pots if pot.board == run)
        results.append(f"{f'won ({to_amount(won)})' if won else 'lost'} with {_hand_name(round, cards, run)}")
    return f"showed {bracketed(cards)} and {', and '.join(results)}"


def _when_folded(round: Round, player: Player, fold: Step) -> str:
    variant = round.variant
    if variant.is_stud or (variant.board_size and fold.boards[0]):
        return f"on the {street_name(variant, fold.phase)}"
    if variant.board_size:
        return "before Flop (didn't bet)" if player.staked <= round.rules.ante else "before Flop"
    if not player.draws:
        return "before the Draw"
    return f"after the {ordinal(len(player.draws))} Draw" if variant.draws > 1 else "after the Draw"


def _hand_name(round: Round, cards: Sequence[Card], run: int) -> str:
    """`a pair of Aces`, `Lo: 8,6,4,3,A` or `HI: a pair of Aces; LO: 8,6,4,3,A`."""
    hands = round.variant.made(cards, round.boards[run])
    names = [_name(kind, made.strength) for kind, made in hands.items()]
    if round.variant.hand_types[1:]:
        return "HI: " + "; ".join(names).replace("Lo:", "LO:")
    return names[0]


def _name(kind: HandType, strength: int) -> str:
    if isinstance(kind, Low):
        ranks = kind.ranks(strength)
        label = "Lo" if kind is not BADUGI else "Badugi" if len(ranks) == 4 else f"{len(ranks)}-card"
        if kind is BADUGI or category(-strength) == Category.HIGH_CARD:
            return f"{label}: {','.join(ranks)}"
        return f"{label}: {named(category(-strength), ranks, _HAND_NAMES, _RANK_WORDS)}"
    if is_royal(strength):
        return "a Royal Flush"
    return named(category(strength), ranks_of(strength), _HAND_NAMES, _RANK_WORDS)

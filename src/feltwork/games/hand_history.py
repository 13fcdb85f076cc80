"""A hand of poker as someone knows it. The engine plays it again, though some of its cards are unknown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import CHIP, Chips, parse_chips, to_chips
from feltwork.games.catalog import find_poker
from feltwork.games.poker import streets
from feltwork.games.poker.dealer import Supply
from feltwork.games.poker.moves import Move, read_move
from feltwork.games.poker.positions import Positions, starting_at
from feltwork.games.poker.rules import AMOUNTS
from feltwork.games.poker.site import Site
from feltwork.games.poker.state import Round
from feltwork.games.poker.view import view_of
from feltwork.protocol import Event, RuleValue, View
from feltwork.protocol.night import Elsewhere

_PLAIN_MOVES = ("fold", "check", "call", "bringin", "pat", "once", "twice", "rabbit")
_TOTAL = re.compile(r"(?:(?<=bet )|(?<=raise )).+")


class HandHistory(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Cards are run together, as in `AsTd`. One that is left out, or is `??`, is unknown."""

    game: str
    rules: dict[str, RuleValue]
    names: tuple[str, ...]  # by seat, like the next two
    stacks: tuple[Chips | None, ...]  # before the hand
    cards: tuple[str, ...]  # in the order in which they came: dealt, and then drawn
    positions: Positions
    moves: tuple[str, ...]  # as in a record: "2 raise 75", "0 discard ?? ??"
    board: str = ""  # as dealt: a second run comes last, and a bomb pot's two boards go street by street
    hero: int | None = None  # the seat of whoever knows this much
    prizes: tuple[Chips, ...] = ()  # in a tournament, from first place down
    elsewhere: Elsewhere | None = None  # who plays at its other tables
    number: int = 0  # at its table
    site: Site | None = None  # if another room dealt it

    def deal(self) -> tuple[Round, Supply]:
        """The round before the first move, and where its later cards come from. Raises `InputError`."""
        game = find_poker(self.game)
        piles = {
            seat: iter(re.findall("..", cards))
            for seat, cards in (*enumerate(self.cards), (None, self.board))
        }

        def supply(out: Sequence[Card], to: Sequence[int | None]) -> list[Card]:
            return [next(piles[seat], HIDDEN) for seat in to]

        rules = game.read_rules(self.rules)
        return streets.deal(game.variant, rules, self.stacks, self.positions, supply, site=self.site), supply

    def turns(self) -> Iterator[tuple[Round, Move | None]]:
        """The round before each move, with that move, and then as it is left. Raises `InputError`."""
        round, supply = self.deal()
        for seat, _, text in (line.partition(" ") for line in self.moves):
            move = read_move(round, int(seat), text)
            yield round, move
            round = streets.apply(round, int(seat), move, supply)
        yield round, None

    def replay(self) -> Round:
        """The round after the last move."""
        *_, (round, _) = self.turns()
        return round

    def magnified(self) -> "HandHistory":
        """The same hand with a chip for each hundredth, for whatever counts in whole chips."""
        rules = {
            name: Decimal(str(value)) * CHIP if name in AMOUNTS else value
            for name, value in self.rules.items()
            if name != "hundredths"
        }
        return replace(
            self,
            rules=rules,
            site=self.site and self.site.magnified(),
            stacks=tuple([stack and stack * CHIP for stack in self.stacks]),
            moves=tuple([_TOTAL.sub(lambda total: str(parse_chips(total[0])), line) for line in self.moves]),
        )

    def view(self, round: Round) -> View:
        """One of the hand's moments, as its hero saw it."""
        return replace(view_of(round, self.hero, self.names), number=self.number)


def has_hundredths(rules: Mapping[str, RuleValue]) -> bool:
    """Whether bets may have them, by the rules of a view or a history."""
    return bool(rules.get("hundredths")) or any(float(rules.get(name, 0)) % 1 for name in AMOUNTS)


def hand_of(view: View, public: HandHistory | None = None) -> HandHistory:
    """What the viewer knows of a hand. It is read from the view, so it can hold no more than that.

    `public` is a watcher's history of the same moment, which saves reading most of it again.
    """
    if public and view.you is not None and " discard " not in " ".join(public.moves):
        cards = list(public.cards)
        cards[view.you] = _known_cards(view, view.you, ())
        return replace(public, cards=tuple(cards), hero=view.you, number=view.number)
    discards = [event for event in view.events if event.kind == "discard"]
    tournament = view.table and view.table.tournament
    boards = [event for event in view.events if event.kind in ("board", "second_board", "rabbit")]
    return HandHistory(
        game=view.game,
        rules=view.rules,
        names=tuple([seat.name if seat else "" for seat in view.seats]),
        stacks=tuple([_opening_stack(view, seat) for seat in range(len(view.seats))]),
        cards=tuple([_known_cards(view, seat, discards) for seat in range(len(view.seats))]),
        positions=_positions(view),
        moves=tuple([move for _, move in moves_among(view.events)]),
        board="".join([card for event in boards for card in event.cards]),
        hero=view.you,
        prizes=tuple(map(to_chips, tournament.prizes)) if tournament else (),
        elsewhere=tournament.elsewhere if tournament else None,
        number=view.number,
    )


def moves_among(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """The events that a player chose, each by its place and as a history's line."""
    over = False
    for at, event in enumerate(events):
        kind, over = event.kind, over or event.kind == "win"
        if kind in _PLAIN_MOVES or (kind == "show" and over):
            yield at, f"{event.seat} {kind}"
        elif kind in ("bet", "raise"):
            yield at, f"{event.seat} {kind} {event.amount}"
        elif kind in ("discard", "show_card"):
            yield at, f"{event.seat} {kind.removesuffix('_card')} {' '.join(event.cards)}"


def _opening_stack(view: View, at: int) -> Chips | None:
    """A seat with chips that was not dealt in is as good as empty."""
    if (seat := view.seats[at]) is None:
        return None
    stack = to_chips(seat.stack if seat.opening is None else seat.opening)
    return None if seat.opening is None and stack >= (1 if has_hundredths(view.rules) else CHIP) else stack


def _known_cards(view: View, at: int, all_discards: Sequence[Event]) -> str:
    if (seat := view.seats[at]) is None:
        return ""
    discards = [event for event in all_discards if event.seat == at]
    if not seat.hands:  # the cards that it had face up were seen before it folded
        cards = _dealt(view, at)
    elif not discards:
        cards = seat.hands[0].cards
    elif at != view.you:  # nobody else sees which cards went, or which came
        cards = tuple([card for event in discards for card in event.cards]) + seat.hands[0].cards
    else:
        cards = held = _dealt(view, at)
        for event in discards:
            kept, held = set(held) - set(event.cards), (event.hands or seat.hands)[0].cards
            cards += tuple([card for card in held if card not in kept])
    return "".join(cards).rstrip("?")


def _dealt(view: View, at: int) -> tuple[Card, ...]:
    deals = [event for event in view.events if event.seat == at and event.kind in ("deal", "deal_more")]
    return tuple([card for event in deals for card in event.cards])


def _positions(view: View) -> Positions:
    order = [event.seat for event in view.events if event.kind == "deal" and event.seat is not None]
    blinds = {seat.blind: at for at, seat in enumerate(view.seats) if seat}
    button = order[-1] if view.button is None else view.button
    if "big" not in blinds:
        return replace(starting_at(order[0], order), button=button)
    return Positions(button, blinds.get("small", button), blinds["big"])

"""The answers of `feltwork odds`, `edge`, `chart` and `indices`."""

from collections.abc import Sequence
from itertools import accumulate

from feltwork import odds
from feltwork.coach.blackjack import count_words as words
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.squares import chart_squares
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.games.blackjack.settings import nearest_preset
from feltwork.games.narration import counted, listed
from feltwork.odds.blackjack.situation import may_surrender_first, peeked_for
from feltwork.protocol.documents import Document, Grid, Paragraph
from feltwork.strategy.blackjack.counting import Counting
from feltwork.strategy.blackjack.ranks import rank_letter, read_points, total_of
from feltwork.strategy.blackjack.systems import title_of

_ROUNDING = 1e-12


def moves(rules: Rules, hand: str, up: str, removed: str, values: dict[str, float]) -> Document:
    own, dealer, best = read_points(hand), read_points(up), max(values.values())
    total, soft = total_of(own)
    cards = f"{_spelled(own)} ({'soft' if soft else 'hard'} {total})" if own else "No cards yet"
    rows = [
        (verb, f"{value:+.4%}", "best" if value == best else f"costs {best - value:.2%}")
        for verb, value in sorted(values.items(), key=lambda move: -move[1])
    ]
    chances = ""
    if len(values) == 1:
        chances = "This hand stands by itself."
    elif "hit" in values:
        bust = odds.bust_chance(rules, hand, up, removed)
        dealer_bust = odds.dealer_odds(rules, up, removed, hand=hand)["bust"]
        chances = f"One more card {_busts(bust, ' you')}. If you stand, the dealer {_busts(dealer_bust)}."
    unit = "Values are shares of the bet" if rules.betting else "A win counts +100% and a loss -100%"
    if "surrender" in values and may_surrender_first(rules, own, dealer[0]):
        unit += ", before the dealer looks for blackjack"
    elif peeked_for(rules, dealer):
        unit += ", given that the dealer has no blackjack"
    blocks = (Grid("Moves", ("Move", "Expected win", ""), rows), Paragraph(chances), Paragraph(f"{unit}."))
    return Document(f"{cards} against {_spelled(dealer)}", blocks, _rules_line(rules, removed))


def _busts(chance: float, whom: str = "") -> str:
    return f"busts{whom} {chance:.1%} of the time" if chance > _ROUNDING else f"cannot bust{whom}"


def edge(rules: Rules, removed: str, value: float, effects: Sequence[odds.RuleEffect]) -> Document:
    more, less = ("win", "lose") if value > 0 else ("lose", "win")
    scale = "chips of every 100 that you bet" if rules.betting else f"more rounds in 100 than you {less}"
    rows, previous = [], None
    for effect in effects:
        names = ("", "") if effect.rule == previous else (effect.label, effect.present)
        rows.append((*names, effect.other, f"{effect.gain:+.3%}"))
        previous = effect.rule
    blocks = (
        Paragraph(f"With the best play you {more} {abs(value) * 100:.2f} {scale}, on average."),
        Grid("Rules", ("Rule", "Here", "If it were", "For you"), rows, words=3),
    )
    title = f"{'Player' if value > 0 else 'House'} edge: {abs(value):.4%}"
    return Document(title, blocks, _rules_line(rules, removed))


def chart(rules: Rules, removed: str) -> Document:
    found = strategy_chart(BLACKJACK.spell_rules(rules), removed=removed)
    return Document(found.title, [chart_squares(found)], _rules_line(rules, removed))


def indices(rules: Rules, counting: Counting, found: odds.IndexTable, in_full: bool) -> Document:
    shown = found.indices if in_full else found.indices[: words.WORTH_LEARNING]
    sums = accumulate(one.gain or 0 for one in shown)
    rows = [
        (f"{rank:2}", words.play_name(one), words.advice(one), f"{one.gain:z.4f}", f"{so_far:z.4f}")
        for rank, (one, so_far) in enumerate(zip(shown, sums, strict=True), 1)
    ]
    worth = words.worth_note(rules, counting)
    if rest := found.indices[len(shown) :]:
        gain = sum(one.gain or 0 for one in rest)
        worth += f" The other {len(rest)} add {gain:z.4f}; --top {len(found.indices)} lists them."
    blocks = (
        Paragraph(words.true_count_note(rules, counting)),
        Grid("Indices", ("", "Play", "Move", "Worth", "Sum"), rows, words=3),
        Paragraph(worth),
        chart_squares(strategy_chart(BLACKJACK.spell_rules(rules), indices=shown)),
        Paragraph(words.MARKS_KEY),
    )
    lead = (
        f"{rules_in_short(rules)}. Betting correlation {found.betting_correlation:.2f}, "
        f"insurance correlation {found.insurance_correlation:.2f}."
    )
    return Document(f"Indices for {title_of(counting.tags)}", blocks, lead)


def not_read(unread: list[str]) -> Paragraph:
    return Paragraph(f"Not read: {'; '.join(unread)}." if unread else "")


def _spelled(points: tuple[int, ...]) -> str:
    return ",".join(map(rank_letter, points))


def rules_in_short(rules: Rules) -> str:
    """The nearest preset, and how the rules differ from it: `The casino rules with decks=2`."""
    name, changes = nearest_preset(rules)
    changed = [f"{rule}={str(value).lower()}" for rule, value in changes.items()]
    return f"The {name} rules" + (f" with {listed(changed)}" if changed else "")


def _rules_line(rules: Rules, removed: str) -> str:
    gone = len(read_points(removed))
    return f"{rules_in_short(rules)}; {counted(gone, 'card') + ' removed' if gone else 'a full shoe'}."

"""What surrounds a page's body: the title above; the prompt, the choices and the command line below."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from feltwork.chips import format_amount
from feltwork.terminal.blocks import clickable, key_cap, quiet
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import with_card_faces
from feltwork.terminal.drawing.layout import Picture, first_that_fits, fitted, flowed, wrapped
from feltwork.terminal.page import BACK, Choice, Page, Slider
from feltwork.terminal.screen.line import CommandLine

_TRACK, _LEAST_TITLE = 20, 6
_THEN_ENTER, _QUICK = "Type a key or a word, then Enter", "Press a key, or Space and then a word"


def title_bar(page: Page, width: int) -> Text:
    """The brand gives way to a long status, which may end in a level's time."""
    status = Text(f" {page.status} ")
    titles = [
        Text.assemble((brand, palette.HEADING), (page.title, "bold")) for brand in (" ♠ Feltwork  ", " ")
    ]
    title = first_that_fits(titles, width - status.cell_len)
    bar = Text.assemble(
        fitted(title, max(min(title.cell_len, _LEAST_TITLE), width - status.cell_len)), status
    )
    return Text.assemble(fitted(bar, width), style=palette.BAR)


def question(page: Page, notes: Sequence[tuple[str, str]], width: int, typed: str = "") -> Picture:
    """The prompt, any notes, the sizes of a bet, and the choices."""
    said = [(f"{page.result} {page.prompt}".strip(), page.tone)]
    said += [note for note in notes if note[0] != page.prompt]
    sentences = [with_card_faces(text, palette.TONES.get(tone, "")) for text, tone in said if text]
    lines = [line for sentence in sentences for line in wrapped(sentence, width - 2)]
    # The prompt's line is kept while a round is shown step by step, so that the page does not jump.
    lines = lines or [Text()] * (page.escape != BACK.command)
    lines += _sizes(page.slider, width - 1, typed) if page.slider else []
    return [fitted(Text.assemble(" ", line), width) for line in (*lines, *_choice_bar(page, width - 1))]


def _choice_bar(page: Page, width: int) -> Picture:
    """As many lines as it takes, since a choice is never cut in two."""
    enter = [page.enter._replace(key="Enter")] if page.enter else []
    named = [choice.text for choice in enter]
    return flowed(map(_button, (*enter, *(one for one in page.choices if one.text not in named))), width)


def _sizes(slider: Slider, width: int, typed: str) -> Picture:
    buttons = [
        Text.assemble(
            f" {size.text} ",
            (f"{format_amount(size.amount)} ", palette.GOLD),
            style=Style(
                reverse=size.amount == slider.amount_in(typed),
                meta={"fill": f"{slider.command} {size.amount}"},
            ),
        )
        for size in slider.sizes
    ]
    return flowed([key_cap("←→"), *buttons], width)


def command_line(line: CommandLine, width: int, *, more: bool) -> Text:
    """`more` says that the body can be scrolled."""
    shown = line.text[-max(1, width - 5) :]
    text = Text.assemble((" › ", palette.HEADING), shown, (" ", "reverse"), " ", quiet(_guidance(line)))
    tail = quiet("↑↓ scroll " if more and not line.text else "")
    return Text.assemble(fitted(text, width - tail.cell_len), tail, style=palette.BAR)


def _button(choice: Choice) -> Text:
    cap = key_cap(choice.key or choice.command)
    return Text.assemble(cap, f" {choice.text} ", style=clickable(choice))


def _guidance(line: CommandLine) -> str:
    if key := line.waiting_key:
        return f"Enter: {key.text}"
    if (slider := line.page.slider) and (amount := slider.amount_in(line.text)) is not None:
        at = max(0, min(_TRACK, int(_TRACK * (amount - slider.least) / (slider.most - slider.least))))
        track = f"{format_amount(slider.least)} {'━' * at}●{'─' * (_TRACK - at)} {format_amount(slider.most)}"
        return f"  {track}   ↑↓ by {format_amount(slider.step)}, then Enter"
    if not line.text:
        has_keys = any(len(choice.key) == 1 for choice in line.page.offered)
        return _QUICK if line.quick_keys and has_keys else _THEN_ENTER * has_keys
    started = (choice for choice in line.page.offered if line.text.lower().startswith(f"{choice.command} "))
    return next((one.needs for one in started if one.needs), "")

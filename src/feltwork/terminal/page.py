"""What a face is asked to show: blocks that can be both drawn and spoken, and the choices on offer."""

import re
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import NamedTuple

from rich.console import RenderableType

from feltwork.chips import Amount
from feltwork.protocol import Size


class Area(NamedTuple):
    """The room that is left for a block, and what is typed so far where that picks cards."""

    width: int
    height: int
    typed: str = ""


class Block(NamedTuple):
    draw: Callable[[Area], RenderableType]
    spoken: Sequence[str] = ()


class Choice(NamedTuple):
    command: str  # what a player could type instead
    text: str
    key: str = ""
    needs: str = ""  # what must follow the command, such as "10 to 995"; the key then only starts the line
    detail: str = ""
    suggested: str = ""  # for what it `needs`: the key writes this too, and typing replaces it


ESCAPE = "\x1b"  # the line that Esc sends, so that two of them are known as a double press
BACK = Choice("back", "Back", "Esc")
SAY = Choice("say", "Say", "/", "a message")
YES_OR_NO = (Choice("yes", "Yes", "y"), Choice("no", "No", "n"))


class Slider(NamedTuple):
    """An amount that the arrow keys can set in the command line, after `command`."""

    command: str
    least: Amount
    most: Amount
    step: Amount
    sizes: Sequence[Size]

    def amount_in(self, line: str) -> Amount | None:
        digits = line.lower().removeprefix(self.command).strip()
        return Amount(digits) if re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", digits) else None

    def moved(self, line: str, direction: int, *, by_size: bool) -> str:
        """The line after one step up (1) or down (-1), or after a move to the next ready-made size."""
        amount = self.amount_in(line)
        if amount is None:
            amount = self.most if by_size and direction < 0 else self.least
        elif by_size:
            beyond = [size.amount for size in self.sizes if (size.amount - amount) * direction > 0]
            amount = min(beyond, default=self.most) if direction > 0 else max(beyond, default=self.least)
        else:
            amount += direction * self.step
        return f"{self.command} {max(self.least, min(amount, self.most))}"


class Page(NamedTuple):
    title: str
    body: Sequence[Block] = ()
    prompt: str = ""
    choices: Sequence[Choice] = (BACK,)  # in the bar under the prompt
    entries: Sequence[Choice] = ()  # those that the body lists
    enter: Choice | None = None  # what an empty line means
    escape: str = BACK.command
    words: Sequence[str] = ()  # whatever else may be typed here
    picks: int = 0  # how many cards can be picked by their numbers
    slider: Slider | None = None
    status: str = ""
    result: str = ""  # drawn before the prompt; the plain face has narrated it already
    tone: str = ""  # of the prompt: a name from the palette's TONES
    # Set where a line cannot be taken back: a move, a drill, a question. It changes when the question does.
    decision: Hashable = None
    harmless: Collection[str] = (BACK.command,)  # the verbs that do not answer the decision

    @property
    def offered(self) -> tuple[Choice, ...]:
        return (*self.entries, *self.choices)

    def keyed(self, key: str) -> Choice | None:
        return next((choice for choice in self.offered if key and choice.key == key.lower()), None)

    def meaning(self, line: str) -> str:
        """The command that a line stands for: a key, or a choice's own words, give that choice's."""
        if line == ESCAPE:
            return self.escape
        line = line.strip()
        if not line:
            return self.enter.command if self.enter else ""
        if line.startswith(SAY.key) and SAY.command in self.harmless:
            return f"{SAY.command} {line.removeprefix(SAY.key)}".strip()
        if line.lower() in self.words:
            return line.lower()
        for choice in self.offered:
            if line.lower() in (choice.key, choice.command.lower(), choice.text.lower()):
                return choice.command
        return line


def verb_and_rest(command: str) -> tuple[str, str]:
    verb, _, rest = command.strip().partition(" ")
    return verb.lower(), rest.strip()


def is_chat(line: str) -> bool:
    return line.lstrip().lower().startswith((f"{SAY.command} ", SAY.key))


def numbered(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    return tuple(choice._replace(key=str(number)) for number, choice in enumerate(choices, 1))

"""The command line, where single keys and typed words share one keyboard.

`f` is the key for Fold and also the start of `fine`, and no pause can tell them apart. So a key waits in the
line for Enter, unless the player has asked for quick keys.
"""

import re
from collections.abc import Callable

from feltwork.terminal.face import EXIT_WORDS, Line
from feltwork.terminal.page import ESCAPE, Choice, Page, is_chat

_ALWAYS = (*EXIT_WORDS, "help", "menu", "back")


class CommandLine:
    def __init__(self, page: Page, submit: Callable[[Line], None]) -> None:
        self.page, self.text = page, ""
        self.quick_keys = False
        self._submit = submit
        self._typed_at = 0.0
        self._tab_stem: str | None = None
        self._suggested = ""  # the end of the line, which the player has not typed

    @property
    def waiting_key(self) -> Choice | None:
        return self.page.keyed(self.text)

    def type(self, character: str, now: float) -> None:
        self.text, self._typed_at = self.text.removesuffix(self._suggested), now
        if self._picks_a_card(character):
            return
        if (choice := self.waiting_key) and choice.needs and self.text.isalpha() and character.isdecimal():
            self.fill(f"{choice.command} ")  # `b75`
        self.fill(self.text + character)
        if (choice := self.waiting_key) and self._acts_at_once(choice.key):
            self._choose(choice, now)

    def paste(self, text: str) -> None:
        self.fill(self.text + "\n".join(text.strip().splitlines()))

    def fill(self, text: str) -> None:
        self.text, self._tab_stem, self._suggested = text, None, ""

    def restore(self, text: str) -> None:
        if not self.text:
            self.fill(text)

    def erase(self, *, word: bool = False) -> None:
        self.fill("".join(self.text.rstrip().rpartition(" ")[:2]) if word else self.text[:-1])

    def clear(self) -> None:
        self.fill("")

    def escape(self, now: float) -> None:
        if self.text:
            self.clear()
        else:
            self._submit(Line(ESCAPE, now))

    def complete(self) -> None:
        """Go to the next command that starts with what was typed."""
        stem = self.text.lower() if self._tab_stem is None else self._tab_stem
        words = dict.fromkeys([*(choice.command for choice in self.page.offered), *self.page.words, *_ALWAYS])
        if matches := [word for word in words if word.startswith(stem) and len(word) > 1]:
            following = matches.index(self.text) + 1 if self.text in matches else 0
            self.fill(matches[following % len(matches)])
            self._tab_stem = stem

    def enter(self, now: float) -> None:
        if choice := self.waiting_key or self._unfinished():
            self._choose(choice, self._typed_at)  # a key means what it meant when it went down
        else:
            line = self.text
            self.clear()
            self._submit(Line(line, now))

    def click(self, choice: Choice, now: float) -> None:
        """A half-written chat line stays, and an amount that is typed already is used."""
        typed = self.text
        has_amount = re.fullmatch(r"[$€£]?[\d., ]+", typed)
        if has_amount and choice.needs:
            self.fill(f"{choice.command} {typed}")
        elif has_amount and choice == self.page.enter:
            self.enter(now)
        else:
            self._choose(choice, now, clicked=True)
            if is_chat(typed):
                self.restore(typed)

    def _acts_at_once(self, key: str) -> bool:
        """A sign such as `?` begins no word."""
        begins_another = any(one.key != key and one.key.startswith(key) for one in self.page.offered)
        return not key.isalnum() or (self.quick_keys and not begins_another)

    def _unfinished(self) -> Choice | None:
        """The choice whose command is in the line without what must follow it."""
        return next((one for one in self.page.choices if one.needs and one.command == self.text), None)

    def _choose(self, choice: Choice, at: float, *, clicked: bool = False) -> None:
        self.clear()
        if choice.needs:
            self.fill(f"{choice.command} {choice.suggested}")
            self._suggested = choice.suggested
        else:
            # A number is sent as it is, since it may be typed ahead for the next menu.
            self._submit(Line(choice.key if choice.key.isdigit() else choice.command, at, clicked))

    def _picks_a_card(self, character: str) -> bool:
        """While cards can be picked, the line holds their numbers, and one pressed again is taken out."""
        numbers, picked = {str(number) for number in range(1, self.page.picks + 1)}, set(self.text.split())
        if not picked <= numbers:
            return False
        if character in numbers:
            self.fill(" ".join(sorted(picked ^ {character})))
        return character in numbers or (bool(picked) and character in " ,")

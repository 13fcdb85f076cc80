"""The command line, where single keys and typed words share one keyboard.

`h` is both the key for Hit and the start of `help`, so a key never acts as it goes down. It waits in the
line, and acts when Enter or a pause follows it. The pause grows to suit the player's own typing.
Just after a chat line or an erasure, the player may still be writing, so only Enter makes a key act.
"""

import math
import re
from collections import deque
from collections.abc import Callable

from feltwork.terminal.face import EXIT_WORDS, Line
from feltwork.terminal.page import Choice, Page, is_chat

LETTER_PAUSE, DIGIT_PAUSE, LONGEST_PAUSE = 0.6, 0.3, 2.0
FIRST_PAUSE = 1.2  # until a player has used a letter as a key, they may well be a slow typist
WRITING_SECONDS = 5.0  # for so long after writing, the next letter may be more of it
_ENTER_GRACE = 1.0  # an Enter so soon after a key acted belongs to that key
_WORD_GRACE = 3.0  # a letter so soon after a key acted may be the rest of a word
_LONGEST_LINE = 400
_ALWAYS = (*EXIT_WORDS, "help", "menu", "back")


class CommandLine:
    def __init__(self, page: Page, submit: Callable[[Line], None]) -> None:
        self.page, self.text = page, ""
        self.keys_wait_for_enter = False
        self._submit, self._least_pause = submit, FIRST_PAUSE
        self._gaps: deque[float] = deque(maxlen=20)  # between the letters of words
        self._typed_at = self._acted_at = 0.0
        self._acted: tuple[Choice, Page] | None = None  # the key that has just acted by itself, and where
        self._done_already = ""  # the command of a key that turned out to be the start of a word
        self._wrote_at = -math.inf
        self._may_be_writing = False  # this line was begun just after `_wrote_at`
        self._tab_stem: str | None = None
        self._suggested = ""  # the end of the line, which the player has not typed

    @property
    def waiting_key(self) -> Choice | None:
        return self.page.keyed(self.text)

    @property
    def pause(self) -> float | None:
        """How long the key in the line waits before it acts. None if nothing will act by itself."""
        if self.waiting_key is None:
            return None
        if not self.text.isalnum():
            return 0
        if self._may_be_writing:
            return None
        if self.text.isdigit():
            return FIRST_PAUSE if self.page.keyed(self.text + "0") else DIGIT_PAUSE
        if self.keys_wait_for_enter:
            return None
        return min(LONGEST_PAUSE, max([self._least_pause, *(2 * gap for gap in self._gaps)]))

    def type(self, character: str, now: float) -> None:
        self.text = self.text.removesuffix(self._suggested)
        if not self.text:
            self._may_be_writing = now - self._wrote_at < WRITING_SECONDS
        if self._may_be_writing:
            self._set(self.text + character)
        elif self._resumes_a_word(character, now) or self._picks_a_card(character, now):
            pass
        elif self.text == character and character.isalpha() and self._is_only_a_key():
            self._act(now, pressed_at=now)  # pressed again by someone who will not wait
        else:
            if character.isalpha() and self.text.isalpha() and now - self._typed_at < LONGEST_PAUSE:
                self._gaps.append(now - self._typed_at)
            self._set(self.text + character)
        self._typed_at = now

    def paste(self, text: str) -> None:
        self._set(self.text + " ".join(text.split()))

    def fill(self, text: str) -> None:
        self._set(text)

    def restore(self, text: str) -> None:
        if not self.text:
            self._set(text)

    def erase(self, now: float, *, word: bool = False) -> None:
        self._note_erasure(now)
        self._set("".join(self.text.rstrip().rpartition(" ")[:2]) if word else self.text[:-1])

    def erase_all(self, now: float) -> None:
        self._note_erasure(now)
        self.clear()

    def escape(self, now: float) -> None:
        if self.text:
            self.erase_all(now)
        else:
            self._submit(Line(self.page.escape, now))

    def clear(self) -> None:
        self._set("")
        self._done_already = ""

    def complete(self) -> None:
        """Go to the next command that starts with what was typed."""
        stem = self.text.lower() if self._tab_stem is None else self._tab_stem
        matches = [word for word in _words(self.page) if word.startswith(stem) and len(word) > 1]
        if matches:
            following = matches.index(self.text) + 1 if self.text in matches else 0
            self._set(matches[following % len(matches)])
            self._tab_stem = stem

    def pause_ends(self, now: float) -> None:
        if self.pause is not None:
            self._act(now, pressed_at=self._typed_at)

    def enter(self, now: float) -> None:
        trails_a_key = self._acted and now - self._acted_at < _ENTER_GRACE
        if trails_a_key:
            self._acted = None
        elif choice := self.waiting_key or self._unfinished():
            self._choose(choice, now)
        else:
            line, repeats = self.text, self._done_already and self.text.lower() == self._done_already
            self.clear()
            if is_chat(line):
                self._wrote_at = now
            if not repeats:
                self._submit(Line(line, now))

    def click(self, choice: Choice, now: float) -> None:
        """A half-written chat line stays, and an amount that is typed already is used."""
        typed = self.text
        has_amount = re.fullmatch(r"[$€£]?[\d., ]+", typed)
        if has_amount and choice.needs:
            self._set(f"{choice.command} {typed}")
        elif has_amount and choice == self.page.enter:
            self.enter(now)
        else:
            self._choose(choice, now, clicked=True)
            if is_chat(typed):
                self.restore(typed)

    def _unfinished(self) -> Choice | None:
        """The choice whose command is in the line without what must follow it."""
        return next((one for one in self.page.choices if one.needs and one.command == self.text), None)

    def _choose(self, choice: Choice, at: float, *, clicked: bool = False) -> None:
        self.clear()
        if choice.needs:
            self._set(f"{choice.command} {choice.suggested}")
            self._suggested = choice.suggested
        else:
            # A number is sent as it is, since it may be typed ahead for the next menu.
            self._submit(Line(choice.key if choice.key.isdigit() else choice.command, at, clicked))

    def _act(self, now: float, pressed_at: float) -> None:
        if choice := self.waiting_key:
            page = self.page
            self._choose(choice, pressed_at)
            self._acted, self._acted_at = (choice, page), now
            if choice.key.isalpha():
                self._least_pause = LETTER_PAUSE

    def _note_erasure(self, now: float) -> None:
        if any(letter.isalpha() for letter in self.text):
            self._wrote_at, self._may_be_writing = now, True

    def _set(self, text: str) -> None:
        self.text, self._acted, self._tab_stem = text[:_LONGEST_LINE], None, None
        self._suggested = ""

    def _is_only_a_key(self) -> bool:
        return bool(self.waiting_key) and not any(
            word.startswith(self.text * 2) for word in _words(self.page)
        )

    def _resumes_a_word(self, character: str, now: float) -> bool:
        """A slow typist's first letter was taken for a key. Put it back; from now on keys wait for Enter."""
        if self._acted is None or now - self._acted_at > _WORD_GRACE:
            return False
        choice, page = self._acted
        start = choice.key + character.lower()
        is_next_key = not self.text and self.page.keyed(character)
        if is_next_key or not any(word.startswith(start) for word in _words(page)):
            return False
        self._set(start)
        self._done_already = "" if choice.needs else choice.command
        self.keys_wait_for_enter = True
        return True

    def _picks_a_card(self, character: str, now: float) -> bool:
        """While cards can be picked, the line holds their numbers, and one pressed again is taken out."""
        numbers = [str(number) for number in range(1, self.page.picks + 1)]
        picked = self.text.split()
        if not (numbers and set(picked) <= set(numbers)):
            return False
        if character in numbers:
            self._set(" ".join(sorted({*picked} ^ {character})))
        elif picked and (choice := self.page.keyed(character)) and choice.needs:
            self.clear()
            self._submit(Line(" ".join(picked), now))
        else:
            return bool(picked) and character in " ,"
        return True


def _words(page: Page) -> list[str]:
    return list(dict.fromkeys([*(choice.command for choice in page.offered), *page.words, *_ALWAYS]))

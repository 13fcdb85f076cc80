"""A form's field: its value in a few words, the page that asks for it, and what an answer means."""

from collections.abc import Sequence

from feltwork.client.files import file_as_value
from feltwork.errors import InputError
from feltwork.files import read_text, reading
from feltwork.protocol.forms import MAX_FILE_BYTES, NO, YES, Command, Field
from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.documents.paths import path_in
from feltwork.terminal.page import BACK, Choice, Page, numbered, verb_and_rest

_FROM_A_FILE = "file"
_PROMPTS = {
    "file": "Type the file's path.",
    "lines": f"Type its lines with | between them, or {_FROM_A_FILE} and a file's path.",
}


def value_text(field: Field, value: str) -> str:
    if field.kind == "file":
        return "chosen" * bool(value)
    if "\n" in value.strip():
        return f"{len(value.splitlines())} lines"
    chosen = next((one for one in field.options if one.value == value), None)
    if chosen and chosen.detail and field.kind == "tiles":
        return f"{chosen.label}: {chosen.detail}"
    return chosen.label if chosen else value or field.placeholder


def command_choices(commands: Sequence[Command]) -> list[Choice]:
    return [Choice(one.verb, one.text, one.key, one.needs) for one in commands]


def field_page(field: Field, value: str) -> Page:
    about = [paragraph(field.about)] * bool(field.about)
    if not field.choices:
        present = [paragraph(line, "quiet") for line in value.splitlines() if field.kind != "file"]
        return Page(field.label, [GAP, *about, *present], _PROMPTS.get(field.kind, f"{field.label}?"))
    labels = [one.label for one in field.choices]
    if all(label.replace(",", "").isdecimal() for label in labels):  # they cannot be chosen by other numbers
        return Page(field.label, [GAP, *about], f"Type one of these: {'; '.join(labels)}.", enter=BACK)
    entries = numbered([Choice(one.label, one.label, detail=one.detail) for one in field.choices])
    return Page(
        field.label, [GAP, listing(entries), *about], "Choose by its number.", entries=entries, enter=BACK
    )


def value_of(field: Field, typed: str) -> str:
    verb, path = verb_and_rest(typed)
    if field.kind == "file":
        return file_as_value(path_in(typed))
    if field.kind == "lines" and verb == _FROM_A_FILE:
        with reading(path_in(path)) as file:
            return read_text(file, path, MAX_FILE_BYTES)
    if field.kind == "lines":
        return "\n".join(line.strip() for line in typed.split("|"))
    if field.kind == "switch" and typed.lower() in ("on", "off"):
        return YES if typed.lower() == "on" else NO
    for one in field.options:
        if typed.lower() in (one.label.lower(), one.value.lower()):
            return one.value
    if field.options and field.kind != "text":  # a drop-down list may take other values, as from a link
        raise InputError(f"Choose one of these: {', '.join(one.label for one in field.options)}.")
    return typed

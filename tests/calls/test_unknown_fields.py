"""A client ignores a field that it does not know. A server refuses one, which may be a misspelling."""

import msgspec

from feltwork.calls import CALLS, Download
from feltwork.protocol import Message
from feltwork.protocol.messages import ViewChanges
from tests.support.guests import Guest


def test_a_later_release_may_add_a_field_to_any_message_or_answer():
    answers = [call.answer for call in CALLS if call.answer is not Download]
    _, structs = msgspec.json.schema_components([Message, ViewChanges, *answers])
    assert {"View", "Level", "Document"} <= set(structs)
    assert [name for name, schema in structs.items() if schema.get("additionalProperties") is False] == []


def test_a_misspelt_field_of_a_blind_level_is_refused(server):
    levels = [{"small_blind": 10, "big_blind": 20, "antes": 5}]
    answer = Guest(server, "Ada").call(
        "POST", "/api/tables", {"game": "holdem", "tournament": {"levels": levels}}
    )
    assert (answer.status_code, "antes" in answer.text) == (400, True)

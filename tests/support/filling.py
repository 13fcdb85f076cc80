"""A report's form, filled in over HTTP."""

import json


class Filling:
    """Fills a form in as a face does. `refusal` is that of the last request."""

    def __init__(self, guest, address):
        self.guest, self.document, self.values = guest, {"address": address}, {}
        self._ask()

    def set(self, **changes):
        for name, value in changes.items():
            self.values[name] = value
            self._ask(changed=name)
        return self

    def press(self, action, **typed):
        self.values |= typed
        return self._ask(action=action)

    def made(self, **typed):
        """The view of the table that it makes."""
        assert self.press("make", **typed).refusal is None
        with self.guest.join(self.document["address"].removeprefix("/t/")) as socket:
            return socket.view

    def _ask(self, **more):
        body = {"address": self.document["address"], "values": self.values, **more}
        self.refusal = None
        for step in map(json.loads, self.guest.call("POST", "/api/reports", body).text.splitlines()):
            if "message" in step:
                self.refusal = step
            else:
                self.document, self.fields = step, {one["name"]: one for one in fields_in(step)}
                self.values = {name: one["value"] for name, one in self.fields.items()}
        return self


def fields_in(block):
    return (
        [block]
        if block["type"] == "field"
        else [one for part in block.get("blocks", ()) for one in fields_in(part)]
    )

"""The server's log: one line of `name=value` pairs for each event, on standard error."""

import json
import logging
import time
import traceback
from pathlib import Path


class _Pairs(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created)),
            "level": record.levelname.lower(),
            "source": record.name,
            "event": record.getMessage().strip(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # Where, but not the exception's own words: they could quote a hidden card or a token.
            frames = traceback.extract_tb(record.exc_info[2])
            fields["error"] = record.exc_info[0].__name__
            fields["at"] = ">".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        return " ".join(f"{name}={_word(str(value))}" for name, value in fields.items())


def _word(text: str) -> str:
    return text if text.isprintable() and not {" ", '"', "="} & set(text) else json.dumps(text)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Pairs())
    # Below a warning, the libraries log addresses, and a table's address is its key.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("feltwork").setLevel(logging.INFO)
    logging.getLogger("feltwork.store.engines").setLevel(logging.WARNING)  # SQLAlchemy logs our pool there

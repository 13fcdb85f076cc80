"""Looks into a report's document."""

from feltwork.protocol.documents import walk


def of_kind(document, kind):
    return [block for block in walk(document.blocks) if isinstance(block, kind)]

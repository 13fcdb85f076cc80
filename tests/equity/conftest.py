from tests.support.commands import feltwork

__all__ = ["feltwork"]

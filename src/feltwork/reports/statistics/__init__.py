"""The pages on all of a player's poker hands: their numbers, their opponents' and their leaks."""

from feltwork.reports.statistics import numbers, leaks  # noqa: F401, I001

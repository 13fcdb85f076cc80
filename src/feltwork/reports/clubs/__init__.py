"""A club's pages. Importing one registers it."""

from feltwork.reports.clubs import listing, night, page, people, results_form, settings  # noqa: F401

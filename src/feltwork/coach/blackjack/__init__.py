"""The blackjack coach: hints, grades, the review, the chart on show, drills and counting practice."""

"""The coach: hints, grades, reviews and drills. `registry` finds each game's part by the game's name."""

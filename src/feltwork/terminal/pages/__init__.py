"""Pages that open from the menu or over a table. Each function shows its own until the player goes back."""

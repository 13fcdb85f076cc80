"""Everything away from a table. Each function shows its pages until the player goes back."""

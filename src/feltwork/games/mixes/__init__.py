"""Several poker games at one table: what they are called, and the stakes at which each is played."""

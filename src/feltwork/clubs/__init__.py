"""A club: its members, nights, seasons and standings. Pure: each change returns a new `Club`."""

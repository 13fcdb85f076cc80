"""The poker coach away from the table."""

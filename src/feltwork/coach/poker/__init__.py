"""The poker coach: hints, the review of a session, and drills."""

"""The panel beside the table: sitting and leaving, the coach, the log and the chat."""

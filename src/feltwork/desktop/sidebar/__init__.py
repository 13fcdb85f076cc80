"""The panel beside the table: coming and going, the coach, the log and the chat."""

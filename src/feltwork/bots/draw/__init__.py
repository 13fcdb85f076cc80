"""Players made for five-card draw alone."""

"""The five-card draw coach."""

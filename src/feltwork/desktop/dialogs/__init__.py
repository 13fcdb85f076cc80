"""The small windows around a table. None of them blocks: the table plays on behind them."""

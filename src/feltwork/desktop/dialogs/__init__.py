"""The dialogs. None of them blocks: the table plays on behind them."""

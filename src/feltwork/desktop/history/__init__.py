"""The player's finished rounds: the list, the totals, the wallet, and any round step by step."""

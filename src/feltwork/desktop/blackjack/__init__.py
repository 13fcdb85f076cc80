"""The blackjack table: dealer, player, buttons and scores, with chips and other seats where needed."""

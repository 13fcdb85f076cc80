"""The blackjack table: four plain sections, which grow what the rules need."""

"""Small landscapes that explain a rule or a card, each drawn from one line of text."""

"""The forms that carry a position: the clues, the player's digits and the candidates."""

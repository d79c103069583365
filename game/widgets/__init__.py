"""The things on the table: board, die, cards, portraits."""

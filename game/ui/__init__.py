"""A toolkit that knows no game."""

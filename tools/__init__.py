"""Tools for people who work on the game. Run one with `python -m tools.NAME`."""

"""Runs any game: the true state, the log and the computer players."""

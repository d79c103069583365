"""Measures the game against a bare pygame-ce program, in the same run, under Xvfb."""

"""Plays the real scenes without a window, for the screenshot tool and the tests."""

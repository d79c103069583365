"""Synthesises every sound effect and theme. Run as `python -m tools.sounds`."""

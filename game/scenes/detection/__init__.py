"""The screens that all games share for help levels, notebooks, hints and the review."""

"""A player's notebook, and each secret that is shown beside it."""

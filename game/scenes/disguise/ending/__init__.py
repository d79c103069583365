"""The explanation, the result and the review."""

"""The denouement, the result, the proof and the review."""

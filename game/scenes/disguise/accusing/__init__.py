"""The way to win: the form, the red filter and the unmasking."""

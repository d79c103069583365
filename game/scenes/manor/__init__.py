"""The screens of The Manor Murder."""

"""The screens of The Missing Cake."""

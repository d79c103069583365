"""The screens of The Pie Caper."""

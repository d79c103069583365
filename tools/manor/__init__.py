"""Measures The Manor Murder."""

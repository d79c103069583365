"""Sheets that any screen may lay over itself."""

"""The Manor Murder on a phone."""

"""Choosing a case, and seating the guests."""

"""Reads a Tiled map into a Board, as docs/maps.md describes."""

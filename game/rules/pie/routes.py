"""Keeps a released name importable."""

from game.core.routes import RouteFinder as RouteFinder

"""Makes the programs that players download. docs/building.md is the guide."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = "footprint-manor"
TITLE = "Footprint Manor"

"""Records every spoken line. docs/voices.md explains how."""

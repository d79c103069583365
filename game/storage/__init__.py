"""Every file: paths, YAML, TMX, saves and settings."""

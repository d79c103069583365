"""The sheets that players print, and mark with a pencil."""

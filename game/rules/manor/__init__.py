"""The Manor Murder. Rule numbers are those of docs/reference/manor.md."""

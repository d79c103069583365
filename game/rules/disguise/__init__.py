"""Murder in Disguise. Rule numbers are those of docs/reference/disguise.md."""

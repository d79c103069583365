"""Murder in Disguise. Rule numbers are those of docs/disguise.md."""

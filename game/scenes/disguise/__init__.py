"""The screens of Murder in Disguise."""

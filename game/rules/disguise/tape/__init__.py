"""The tape: a script with gaps for silent business, its staging, and all that can be said of what it shows."""

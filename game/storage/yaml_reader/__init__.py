"""Reads YAML into any msgspec type, keeping the line of every value and reporting every fault."""

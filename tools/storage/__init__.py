"""Proofs that no game is lost, and that large maps stay quick."""

"""What follows from one seat's evidence: exactly, by counting deals, and as people reason, step by step."""

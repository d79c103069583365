"""The proof and the benchmarks of Murder in Disguise."""

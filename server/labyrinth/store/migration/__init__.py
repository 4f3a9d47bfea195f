"""The marks that say how far a migration is, and the reads and writes of older values."""

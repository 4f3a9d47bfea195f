"""Games of hands with no board, small enough to solve. They give the hard bot its tables."""

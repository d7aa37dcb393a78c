"""Agency: a run of nine contracts, in which trust keeps you in work."""

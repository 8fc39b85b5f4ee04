"""A typed function of w1 and w2 to descend, in place of data."""

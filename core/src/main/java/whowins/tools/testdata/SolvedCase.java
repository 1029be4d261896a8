package whowins.tools.testdata;

import whowins.lang.ir.Case;

/** A case that can be solved. {@code winner} is a player's value, or -1 where what is printed takes no solving. */
record SolvedCase(Case theCase, long size, int winner) {}

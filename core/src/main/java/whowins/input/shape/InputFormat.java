package whowins.input.shape;

import whowins.compile.expr.Evaluator;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;

/** All that fixes a game's input. In {@code constants}, nothing else is set. */
public record InputFormat(Rules rules, Evaluator evaluator, Case constants) {}

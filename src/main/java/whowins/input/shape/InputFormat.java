package whowins.input.shape;

import whowins.compile.expr.Evaluator;
import whowins.lang.ir.Rules;

/** All that fixes a game's input. {@code constants} is an array of globals with only the constants set. */
@SuppressWarnings("ArrayRecordComponent") // Values are never changed once shared, and formats are never compared.
public record InputFormat(Rules rules, Evaluator evaluator, Object[] constants) {}

package whowins.formula.infer;

import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.lang.ir.Case;

/**
 * A case of the input.
 *
 * @param analysis null where its position is too large to set up; the values are then the givens alone
 * @param number its place in the input, from 1
 */
record AskedCase(Case values, @Nullable CaseAnalysis analysis, long number) {}

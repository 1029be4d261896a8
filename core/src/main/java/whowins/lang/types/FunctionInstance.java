package whowins.lang.types;

import java.util.List;
import whowins.lang.syntax.RulesSyntax;

/** A {@code def}, instantiated for one list of argument types. */
final class FunctionInstance {
    final RulesSyntax.Def def;
    final List<TypeTerm> parameters;
    final TypeTerm result = TypeTerm.hole();
    final InferredTypes inferred = new InferredTypes();
    /** True while the body is being inferred, so that a call of it is a recursive one. */
    boolean open = true;

    FunctionInstance(RulesSyntax.Def def, List<TypeTerm> parameters) {
        this.def = def;
        this.parameters = parameters;
    }

    boolean takes(List<TypeTerm> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            // A recursive call shares the types that are still open, or each empty list would need a new instance.
            if (!Unifier.fits(arguments.get(i), parameters.get(i), open)) {
                return false;
            }
        }
        return true;
    }
}

package whowins.lang.syntax;

import whowins.base.Mistake;
import whowins.base.Span;

/** The limit that keeps every recursive pass over rules within a small stack. */
public final class NestingLimit {
    /** How deep brackets, blocks, clauses and chains of operators may nest, all counted together. */
    public static final int LIMIT = 200;

    private NestingLimit() {}

    public static void check(int depth, Span at, MistakeLog log) {
        if (depth > LIMIT) {
            log.stop();
            throw Mistake.inRules(
                    at,
                    "this is nested more than " + LIMIT + " deep, which is the limit (brackets, blocks and chains of"
                            + " operators all count). Move a part of it into a def, or use a list");
        }
    }
}

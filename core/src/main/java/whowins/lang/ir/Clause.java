package whowins.lang.ir;

/** One step of a comprehension or of a move's head. */
public sealed interface Clause {
    record For(Pattern pattern, Expr source) implements Clause {}

    record If(Expr condition) implements Clause {}
}

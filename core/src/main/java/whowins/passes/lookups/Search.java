package whowins.passes.lookups;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;

/**
 * {@code count(list, wanted)}, {@code wanted in list} or {@code wanted not in list}.
 *
 * @param toZero how the count must compare with 0; null where the count itself is the value
 */
record Search(Expr list, Expr wanted, @Nullable Relation toZero) {
    /** Null for any other expression. */
    static @Nullable Search of(Expr expr) {
        Comparison test = Comparison.of(expr);
        if (test != null && test.relation().isMembership()) {
            return new Search(
                    test.right(), test.left(), test.relation() == Relation.IN ? Relation.GREATER : Relation.EQUAL);
        }
        List<Expr> arguments = argumentsOf(expr, Builtin.COUNT);
        return arguments.isEmpty() ? null : new Search(arguments.get(0), arguments.get(1), null);
    }

    /** The expression's value, from the count. */
    Expr finish(Expr count) {
        return toZero == null ? count : compare(count, toZero, ZERO);
    }

    /** The indices at which an unchanging list has the wanted value, ascending. */
    Expr places(Expr stable, Tables tables) {
        Variable each = local("element", stable.type().at(0));
        Expr kept = stable instanceof Expr.Read ? stable : tables.table(stable);
        return Lookups.grouped(
                indices(kept), collect(listOf(each.type(), List.of(each.read())), loop(each, kept)), wanted, tables);
    }
}

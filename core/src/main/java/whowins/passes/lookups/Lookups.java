package whowins.passes.lookups;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Costs;
import whowins.passes.terms.Facts;
import whowins.passes.terms.ScopedRewriter;
import whowins.passes.transitions.Transformation;

/**
 * Rewrites code that runs many times. What never changes is computed once; a fold over a slice of it is read from {@link
 * PrefixTables}; a search of it is a hash look-up; and each loop goes through {@link LoopNarrowing}.
 */
public final class Lookups extends ScopedRewriter {
    private final Tables tables;

    public Lookups(Tables tables) {
        this.tables = tables;
    }

    @Override
    public Expr rewrite(Expr expr) {
        if (!Costs.isCheap(expr) && !isWalked(expr) && tables.isStable(expr)) {
            tables.note(Transformation.PRECOMPUTED_VALUES);
            return tables.table(expr);
        }
        Expr fromTable = new PrefixTables(tables, facts).lookUp(expr);
        if (fromTable != null) {
            tables.note(Transformation.PREFIX_TABLES);
            return rewrite(fromTable);
        }
        Expr hashed = hashed(expr);
        return hashed == null ? expr.accept(this) : rewrite(hashed);
    }

    @Override
    public List<Clause> clauses(List<Clause> clauses, Facts holding) {
        return super.clauses(LoopNarrowing.of(clauses, holding, tables), holding);
    }

    /** Whether a loop over it makes no list, so that one may be far too long to make. */
    private static boolean isWalked(Expr expr) {
        return expr instanceof Expr.Range
                || (expr instanceof Expr.Library call
                        && (call.builtin().isLazy() || call.builtin() == Builtin.INDICES));
    }

    private @Nullable Expr hashed(Expr expr) {
        Comparison test = Comparison.of(expr);
        List<Expr> pair = test != null && test.relation().isMembership()
                ? List.of(test.right(), test.left())
                : argumentsOf(expr, Builtin.COUNT);
        if (pair.isEmpty() || !isWorthHashing(pair.get(0), tables)) {
            return null;
        }
        tables.note(Transformation.HASHED_MEMBERSHIP);
        Expr count = length(placesOf(pair.get(1), pair.get(0), tables));
        return test == null
                ? count
                : compare(count, test.relation() == Relation.IN ? Relation.GREATER : Relation.EQUAL, ZERO);
    }

    /** Bags are not hashed, as one may be out of order in the middle of a move. */
    static boolean isWorthHashing(Expr list, Tables tables) {
        return !(list instanceof Expr.Range)
                && writtenElements(list) == null
                && !Type.holdsBag(list.type().at(0))
                && tables.isStable(list);
    }

    /** The indices at which an unchanging list has the value. */
    static Expr placesOf(Expr value, Expr list, Tables tables) {
        Variable each = local("element", list.type().at(0));
        Expr kept = list instanceof Expr.Read ? list : tables.table(list);
        return grouped(
                indices(kept), collect(listOf(each.type(), List.of(each.read())), loop(each, kept)), value, tables);
    }

    /** The items whose list of keys has this one. */
    static Expr grouped(Expr items, Expr keyLists, Expr key, Tables tables) {
        Expr group = tables.table(intrinsic(Primitive.GROUP, Primitive.HANDLE, items, keyLists));
        return intrinsic(Primitive.LOOK_UP, new Type.ListOf(items.type().at(0)), group, key);
    }
}

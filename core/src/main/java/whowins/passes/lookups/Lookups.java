package whowins.passes.lookups;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.passes.terms.Costs;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Safety;
import whowins.passes.terms.ScopedRewriter;
import whowins.passes.terms.Terms;
import whowins.passes.terms.TooIntricate;
import whowins.passes.transitions.Transformation;

/**
 * Rewrites code that runs many times. What never changes is computed once; a fold over a slice of it is read from {@link
 * PrefixTables}; a search of it is a hash look-up; and each loop goes through {@link LoopNarrowing}. Throws {@link TooIntricate} past
 * a fixed count of steps.
 */
public final class Lookups extends ScopedRewriter {
    /** A look-up may copy its operands, so nested ones could grow exponentially. */
    private static final int MOST_STEPS = 20_000;

    private final Tables tables;
    private int steps;

    public Lookups(Tables tables) {
        this.tables = tables;
    }

    @Override
    public Expr rewrite(Expr expr) {
        if (++steps > MOST_STEPS) {
            throw new TooIntricate();
        } else if (!Costs.isCheap(expr) && !isWalked(expr) && tables.isStable(expr)) {
            tables.note(Transformation.PRECOMPUTED_VALUES);
            return tables.table(guarded(expr));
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

    /**
     * The value, or a dummy in a case that never gets here. The unchanging conditions around it may be what keeps it from
     * failing, or from taking for ever.
     */
    private Expr guarded(Expr stable) {
        Expr isReached = facts.conditions().stream()
                .filter(each -> Costs.isCheap(each) && Safety.isTotal(each) && tables.isStable(each))
                .reduce(TRUE, Terms::and);
        Type type = stable.type();
        if (isLiteral(isReached, 1) || !(type.isScalar() || type instanceof Type.Sequence)) {
            return stable;
        }
        return choose(
                isReached, stable, type.isScalar() ? scalar(0, type) : new Expr.Compose(List.of(), type, NOWHERE));
    }

    /** Whether a loop over it makes no list, so that one may be far too long to make. */
    private static boolean isWalked(Expr expr) {
        return expr instanceof Expr.Range
                || (expr instanceof Expr.Library call
                        && (call.builtin().isLazy() || call.builtin() == Builtin.INDICES));
    }

    private @Nullable Expr hashed(Expr expr) {
        Search search = Search.of(expr);
        if (search == null || !isWorthHashing(search.list(), tables)) {
            return null;
        }
        tables.note(Transformation.HASHED_MEMBERSHIP);
        return search.finish(length(search.places(search.list(), tables)));
    }

    static boolean isWorthHashing(Expr list, Tables tables) {
        return !(list instanceof Expr.Range)
                && writtenElements(list) == null
                && isHashable(list.type().at(0))
                && tables.isStable(list);
    }

    /** A bag may be out of order in the middle of a move, and a fraction is known only by its bounds. */
    static boolean isHashable(Type type) {
        if (type instanceof Type.TupleOf tuple) {
            return tuple.elements().stream().allMatch(Lookups::isHashable);
        }
        return type.isScalar() || (type instanceof Type.ListOf list && isHashable(list.element()));
    }

    /** The items whose list of keys has this one. */
    static Expr grouped(Expr items, Expr keyLists, Expr key, Tables tables) {
        Expr group = tables.table(intrinsic(Primitive.GROUP, Primitive.HANDLE, items, keyLists));
        return intrinsic(Primitive.LOOK_UP, new Type.ListOf(items.type().at(0)), group, key);
    }
}

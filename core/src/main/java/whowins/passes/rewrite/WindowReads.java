package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asInt;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.ScopedRewriter;

/** Rewrites each read of a list in terms of the {@link Window} that stands for it. */
final class WindowReads extends ScopedRewriter {
    private final Variable list;
    private final Window whole;

    WindowReads(Variable list, Window whole) {
        this.list = list;
        this.whole = whole;
    }

    static boolean isCut(Expr expr) {
        return expr instanceof Expr.Slice
                || !argumentsOf(expr, Primitive.SPLICE).isEmpty();
    }

    @Override
    public Expr rewrite(Expr expr) {
        Window own = window(expr);
        if (own != null) {
            return checked(own.obligations(), own.elements());
        }
        Window operand = expr instanceof Expr.Index || expr instanceof Expr.Library
                ? window(Traversal.children(expr).get(0))
                : null;
        Expr read = operand == null ? null : read(expr, operand);
        return operand == null || read == null ? expr.accept(this) : checked(operand.obligations(), read);
    }

    /** An operation on a window that need not make its list; or null. */
    private @Nullable Expr read(Expr expr, Window window) {
        if (expr instanceof Expr.Index index) {
            return window.element(asInt(rewrite(index.index())));
        }
        return switch (((Expr.Library) expr).builtin()) {
            case LEN -> window.size();
            case INDICES -> range(ZERO, plus(window.size(), -1));
            case LAST -> window.element(plus(window.size(), -1));
            case SUM -> window.sum();
            default -> null;
        };
    }

    /** Null unless the value is the list, cut at its ends, wherever these facts hold. */
    @Nullable
    Window window(Expr value, Facts holding) {
        Facts outer = facts;
        facts = holding;
        Window window = window(value);
        facts = outer;
        return window;
    }

    private @Nullable Window window(Expr expr) {
        if (expr.is(list)) {
            return whole;
        } else if (!expr.type().equals(list.type())) {
            return null;
        } else if (expr instanceof Expr.Conditional choice) {
            Window then = window(choice.then());
            Window otherwise = window(choice.otherwise());
            return then == null || otherwise == null ? null : then.orElse(rewrite(choice.condition()), otherwise);
        }
        List<Expr> children = Traversal.children(expr);
        if (operandOf(expr, Builtin.CONCAT) != null) {
            Window back = window(children.get(1));
            return back == null ? null : prepended(children.get(0), back);
        }
        Window inner = isCut(expr) || !argumentsOf(expr, Primitive.WITH).isEmpty() ? window(children.get(0)) : null;
        if (inner == null) {
            return null;
        } else if (expr instanceof Expr.Slice slice) {
            Expr before = slice.to() == null ? inner.size() : plus(rewrite(sliceTo(slice)), 1);
            return inner.cut(rewrite(sliceFrom(slice)), before, facts);
        }
        Expr from = rewrite(children.get(1));
        if (isCut(expr)) {
            return spliced(inner, from, plus(rewrite(children.get(2)), 1), children.get(3));
        }
        return facts.proves(equal(from, ZERO)) ? inner.checking(from).withFront(rewrite(children.get(2))) : null;
    }

    /** Null unless the elements from {@code from} and before {@code before} are a prefix, or a suffix that is removed. */
    private @Nullable Window spliced(Window window, Expr from, Expr before, Expr replacement) {
        Expr size = window.size();
        Window legal = window.checking(assume(and(atMost(ZERO, from), and(atMost(from, size), atMost(before, size)))));
        if (facts.proves(equal(from, ZERO))) {
            return prepended(replacement, legal.cut(greatest(ZERO, before), size, facts));
        }
        return isEmptyList(replacement) && facts.proves(equal(before, size)) ? legal.cut(ZERO, from, facts) : null;
    }

    private @Nullable Window prepended(Expr added, Window window) {
        List<Expr> elements = writtenElements(added);
        if (elements == null || elements.size() > 1) {
            return null;
        }
        return elements.isEmpty() ? window : window.prepending(rewrite(elements.get(0)), facts);
    }
}

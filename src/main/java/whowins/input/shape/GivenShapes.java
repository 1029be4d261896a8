package whowins.input.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Works out each given's {@link ValueShape} from the givens before it. One that reads none is worked out once. */
public final class GivenShapes {
    private final InputFormat format;
    private final List<Rules.Given> givens;
    private final boolean[] dependent;
    private final @Nullable ValueShape[] fixed;
    private @Nullable Set<Variable> counts;

    public GivenShapes(InputFormat format) {
        this.format = format;
        givens = format.rules().givens();
        dependent = new boolean[givens.size()];
        fixed = new ValueShape[givens.size()];
        for (int i = 0; i < dependent.length; i++) {
            dependent[i] = lastGiven(Uses.of(expressions(givens.get(i).input())).globals()) >= 0;
        }
    }

    public InputFormat format() {
        return format;
    }

    public int count() {
        return givens.size();
    }

    public Variable variable(int given) {
        return givens.get(given).variable();
    }

    public InputType input(int given) {
        return givens.get(given).input();
    }

    public int slot(int given) {
        return variable(given).slot();
    }

    public boolean isDependent(int given) {
        return dependent[given];
    }

    /** The index of the last given among these variables, or -1. */
    public int lastGiven(Set<Variable> variables) {
        int last = givens.size() - 1;
        while (last >= 0 && !variables.contains(variable(last))) {
            last--;
        }
        return last;
    }

    /** How many givens are read before {@code until} is tested; -1 where the rules have none. */
    public int sentinelLength() {
        Expr until = format.rules().cases().until();
        return until == null ? -1 : lastGiven(Uses.of(until).globals()) + 1;
    }

    public boolean holds(Expr condition, Object[] globals) {
        return (Long) format.evaluator().evaluate(condition, globals) != 0;
    }

    public Object constant(Expr expr) {
        return value(expr, format.constants(), false);
    }

    public boolean isSentinel(Object[] globals) {
        Expr until = format.rules().cases().until();
        return until != null && holds(until, globals);
    }

    /** Whether a later given must be longer when this one is larger. */
    public boolean isCount(int given) {
        if (counts == null) {
            counts = Uses.of(givens.stream()
                            .flatMap(each -> lengths(each.input()).stream())
                            .toList())
                    .globals();
        }
        return counts.contains(variable(given));
    }

    public long size(Object[] globals) {
        long size = 0;
        for (int i = 0; i < count(); i++) {
            size = SaturatingMath.plus(size, of(i, globals).size(globals[slot(i)]));
        }
        return size;
    }

    /** How many ints and letters the givens hold. */
    public long values(Object[] globals) {
        long values = 0;
        for (int i = 0; i < count(); i++) {
            values += scalars(globals[slot(i)]);
        }
        return values;
    }

    private static long scalars(Object value) {
        return value instanceof Object[] nested
                ? Arrays.stream(nested).mapToLong(GivenShapes::scalars).sum()
                : value instanceof long[] flat ? flat.length : 1;
    }

    public ValueShape of(int given, Object[] globals) {
        return of(given, globals, false);
    }

    /** The same, or null where a bound fails, as it may after givens that a {@code require} rules out. */
    public @Nullable ValueShape ofGuess(int given, Object[] globals) {
        try {
            return of(given, globals);
        } catch (Mistake senseless) {
            return null;
        }
    }

    /** {@code strayed} says whether an earlier given is outside its bounds, as in a sentinel: a bound that fails is then 0. */
    public ValueShape of(int given, Object[] globals, boolean strayed) {
        ValueShape shape = fixed[given];
        if (shape == null) {
            shape = resolve(givens.get(given).input(), variable(given).type(), globals, strayed && dependent[given]);
            fixed[given] = dependent[given] ? null : shape;
        }
        return shape;
    }

    /** The case with each given that is a list's length set to that, and its bags sorted; null if it is out of bounds. */
    public Object @Nullable [] recounted(Object[] globals) {
        Object[] changed = globals.clone();
        for (int i = 0; i < count(); i++) {
            InputType.Length length = input(i) instanceof InputType.Sequence list
                    ? list.length()
                    : input(i) instanceof InputType.Text text ? text.length() : null;
            if (length != null
                    && !length.isRange()
                    && length.low() instanceof Expr.Read read
                    && read.variable().kind() == Variable.Kind.GIVEN) {
                changed[read.variable().slot()] = (long) Values.length(changed[slot(i)]);
            }
        }
        for (int i = 0; i < count(); i++) {
            ValueShape shape = ofGuess(i, changed);
            if (shape == null || !shape.canHold(changed[slot(i)])) {
                return null;
            }
            changed[slot(i)] =
                    BagNormaliser.sorted(changed[slot(i)], variable(i).type());
        }
        return isSentinel(changed) ? null : changed;
    }

    /** Every expression in an input type. */
    static List<Expr> expressions(InputType input) {
        List<Expr> all = new ArrayList<>();
        if (input instanceof InputType.Int range) {
            all.addAll(List.of(range.low(), range.high()));
        } else if (input instanceof InputType.Tuple tuple) {
            for (InputType element : tuple.elements()) {
                all.addAll(expressions(element));
            }
        } else if (input instanceof InputType.Sequence list) {
            all.addAll(List.of(list.length().low(), list.length().high()));
            all.addAll(expressions(list.element()));
        } else if (input instanceof InputType.Text text) {
            all.addAll(List.of(text.length().low(), text.length().high(), text.alphabet()));
        } else if (input instanceof InputType.Tree tree) {
            all.add(tree.vertices());
        }
        return all;
    }

    public static boolean holdsLine(InputType input) {
        if (input instanceof InputType.Tuple tuple) {
            return tuple.elements().stream().anyMatch(GivenShapes::holdsLine);
        } else if (input instanceof InputType.Sequence list) {
            return holdsLine(list.element());
        }
        return input instanceof InputType.Text text && text.isLine();
    }

    /** The expressions in an input type that give lengths. */
    private static List<Expr> lengths(InputType input) {
        List<Expr> all = new ArrayList<>();
        if (input instanceof InputType.Tuple tuple) {
            tuple.elements().forEach(element -> all.addAll(lengths(element)));
        } else if (input instanceof InputType.Sequence list) {
            all.add(list.length().low());
            all.addAll(lengths(list.element()));
        } else if (input instanceof InputType.Text text) {
            all.add(text.length().low());
        } else if (input instanceof InputType.Tree tree) {
            all.add(tree.vertices());
        }
        return all;
    }

    private ValueShape resolve(InputType input, Type type, Object[] globals, boolean strayed) {
        if (input instanceof InputType.Int range) {
            return new ValueShape.Int(number(range.low(), globals, strayed), number(range.high(), globals, strayed));
        } else if (input instanceof InputType.Tuple tuple) {
            List<ValueShape> elements = new ArrayList<>();
            for (InputType element : tuple.elements()) {
                elements.add(resolve(element, type.at(elements.size()), globals, strayed));
            }
            return new ValueShape.Tuple(elements, type);
        } else if (input instanceof InputType.Sequence list) {
            ValueShape.Int length = length(list.length(), globals, strayed);
            // The bounds of the elements of an empty list need make no sense.
            ValueShape element = resolve(list.element(), type.at(0), globals, strayed || length.high() <= 0);
            return new ValueShape.Sequence(length, list.length().isRange(), element, type);
        } else if (input instanceof InputType.Text text) {
            Alphabet alphabet = new Alphabet((long[]) value(text.alphabet(), globals, strayed));
            return new ValueShape.Text(text.isLine(), length(text.length(), globals, strayed), alphabet);
        } else if (input instanceof InputType.Tree tree) {
            return new ValueShape.Tree(number(tree.vertices(), globals, strayed), type);
        }
        return new ValueShape.Choice(((InputType.Choice) input).words());
    }

    private ValueShape.Int length(InputType.Length length, Object[] globals, boolean strayed) {
        long low = number(length.low(), globals, strayed);
        return new ValueShape.Int(Math.max(0, low), length.isRange() ? number(length.high(), globals, strayed) : low);
    }

    private long number(Expr expr, Object[] globals, boolean strayed) {
        return (Long) value(expr, globals, strayed);
    }

    private Object value(Expr expr, Object[] globals, boolean strayed) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value();
        }
        try {
            return format.evaluator().evaluate(expr, globals);
        } catch (Mistake mistake) {
            if (!strayed) {
                throw mistake;
            }
            return expr.type().isScalar() ? (Object) 0L : new long[0];
        }
    }
}

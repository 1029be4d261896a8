package whowins.prove.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.LongFunction;
import whowins.compile.runtime.NumberTheory;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Progression;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.encode.Encoded.Unbounded;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** The library functions, with their faults. */
final class LibraryEncoder {
    private static final int LARGEST_TABLE = 128;
    private static final int LONGEST_COMBINED = 10;

    private final PathState path;
    private final TermTable table;
    private final GuardedLists lists;
    private final NumberEncoder numbers;
    private final FoldVariables folds;

    /** Whether a generic element is bound. A fold there might depend on it, which a variable cannot. */
    boolean isInGenericLoop;

    LibraryEncoder(PathState path, FoldVariables folds) {
        this.path = path;
        this.folds = folds;
        table = path.table;
        lists = new GuardedLists(table);
        numbers = new NumberEncoder(path);
    }

    Encoded call(Expr.Library call, List<Encoded> arguments) {
        Type type = call.arguments().get(0).type();
        Encoded first = arguments.get(0);
        Encoded second = arguments.get(arguments.size() - 1);
        Encoded result = switch (call.builtin()) {
            case LEN -> new Scalar(length(first));
            case SUM -> new Scalar(fold(SmtOp.ADD, first, Encoded::term));
            case XOR -> new Scalar(fold(SmtOp.BIT_XOR, first, Encoded::term));
            case ANY -> new Scalar(exists(first, Encoded::term));
            case ALL -> new Scalar(exists(first, each -> each.term().not()).not());
            case COUNT ->
                new Scalar(fold(
                        SmtOp.ADD, first, each -> same(each, second, type.at(0)).asInt()));
            case MIN, MAX -> extreme(call.builtin() == Builtin.MIN, first, type.at(0));
            case MEX -> new Scalar(mex(first));
            case LAST -> element(first, length(first).plus(-1), type.at(0));
            case INDICES -> new Progression(table.number(0), length(first).plus(-1));
            case REVERSE -> first instanceof Unbounded ? first : lists.reversed(first);
            case SORTED -> sorted(first, type.at(0));
            case BAG -> first;
            case DISTINCT -> distinct(first, type.at(0));
            case ZIP ->
                zip(first, type.at(0), second, call.arguments().get(1).type().at(0));
            case CONCAT -> lists.of(Terms.joined(lists.items(first), lists.items(second)));
            case REMOVE -> remove(first, second, type.at(0));
            case REPEAT -> repeat(first, second.term());
            case COMBINATIONS -> combinations(first, second.term());
            case ABS -> new Scalar(path.fitted(numbers.magnitude(first.term())));
            case POPCOUNT -> new Scalar(numbers.popcount(numbers.natural(first.term())));
            case BITLENGTH -> new Scalar(numbers.bitlength(first.term()));
            case DIGITS -> lists.of(numbers.digits(numbers.natural(first.term())));
            case ISQRT -> tabulated(call, first.term(), 0, n -> NumberTheory.isqrt(n, 0));
            case PRIME -> tabulated(call, first.term(), Long.MIN_VALUE, NumberTheory::prime);
            case DIVISORS -> tabulated(call, first.term(), 1, n -> NumberTheory.divisors(n, 0));
            case FACTORS -> tabulated(call, first.term(), 1, n -> NumberTheory.factors(n, 0));
            case ORD -> first;
            case DIGIT -> {
                path.require(first.term().within(TermRange.of('0', '9')), "takes no digit");
                yield new Scalar(first.term().plus(-'0'));
            }
            case GCD,
                    LCM,
                    PRODUCT,
                    SUBSETS,
                    PERMUTATIONS,
                    PARTITIONS,
                    JOIN,
                    LETTER,
                    DECIMAL,
                    RESIDUE,
                    SUCCESSORS,
                    NEIGHBOURS,
                    DISTANCES,
                    COMPONENTS,
                    CONVERT -> throw new NotEncodable(name(call));
        };
        return call.type() instanceof Type.BagOf && call.builtin() != Builtin.LAST
                ? lists.settled(result, call.type())
                : result;
    }

    Encoded element(Encoded list, SmtTerm index, Type type) {
        path.require(isIndex(index, list), "is out of range");
        return lists.element(list, index, type);
    }

    SmtTerm isIndex(SmtTerm index, Encoded list) {
        return index.atLeast(0).and(index.below(lists.length(list)));
    }

    SmtTerm contains(Encoded list, Encoded value, Type type) {
        return list instanceof Progression range
                ? value.term().between(range.low(), range.high())
                : exists(list, each -> same(each, value, type));
    }

    /** A sum or an xor. */
    SmtTerm fold(SmtOp op, Encoded list, Function<Encoded, SmtTerm> function) {
        Function<Item, SmtTerm> term = item -> item.guard().choose(function.apply(item.value()), table.number(0));
        if (list instanceof Unbounded any) {
            SmtTerm each = term.apply(any.generic());
            if (op == SmtOp.ADD) {
                // A partial sum can overflow only if the same count of some one element does.
                path.fitted(each.apply(
                        SmtOp.MULTIPLY, table.number(any.length().range().high())));
            }
            return abstracted(op, any, each);
        }
        return lists.items(list).stream().map(term).reduce(table.number(0), (a, b) -> path.fitted(a.apply(op, b)));
    }

    /** A function by its cases, where its argument has few. */
    private Encoded tabulated(Expr.Library call, SmtTerm argument, long least, LongFunction<Object> function) {
        TermRange range = argument.range().intersection(TermRange.of(least, Long.MAX_VALUE));
        if (range.count() > LARGEST_TABLE) {
            throw new NotEncodable(name(call) + " of a number with over " + LARGEST_TABLE + " values");
        }
        path.require(argument.atLeast(least), "takes a number below " + least);
        Encoded result = lists.placeholder(call.type());
        for (long i = 0; i < range.count(); i++) {
            long value = range.low().longValue() + i;
            Encoded own = lists.constant(function.apply(value), call.type());
            result = i == 0 ? own : lists.choose(argument.equalTo(value), own, result);
        }
        return result;
    }

    private static String name(Expr.Library call) {
        return "`" + call.builtin().name().toLowerCase(Locale.ROOT) + "`";
    }

    private SmtTerm abstracted(SmtOp op, Unbounded list, SmtTerm each) {
        if (isInGenericLoop) {
            throw new NotEncodable("nested loops over lists of any length");
        }
        return folds.of(op, list.length(), each);
    }

    private SmtTerm length(Encoded list) {
        return list instanceof Unbounded
                ? fold(SmtOp.ADD, list, each -> table.number(1))
                : path.fitted(lists.length(list));
    }

    private SmtTerm exists(Encoded list, Function<Encoded, SmtTerm> test) {
        return list instanceof Unbounded
                ? fold(SmtOp.ADD, list, each -> test.apply(each).asInt()).atLeast(1)
                : table.any(lists.items(list).stream()
                        .map(item -> item.guard().and(test.apply(item.value())))
                        .toList());
    }

    private SmtTerm same(Encoded a, Encoded b, Type type) {
        return lists.equal(lists.settled(a, type), lists.settled(b, type), type);
    }

    private Encoded sorted(Encoded list, Type element) {
        return lists.settled(list, new Type.BagOf(element));
    }

    private Encoded extreme(boolean isLeast, Encoded list, Type type) {
        path.require(length(list).atLeast(1), "has no elements");
        SmtOp op = isLeast ? SmtOp.MIN : SmtOp.MAX;
        if (list instanceof Progression range) {
            return new Scalar(isLeast ? range.low() : range.high());
        } else if (list instanceof Unbounded any
                && type == Type.INT
                && any.generic().guard().isTrue()) {
            return new Scalar(abstracted(op, any, any.generic().value().term()));
        }
        Encoded best = lists.placeholder(type);
        SmtTerm hasBest = table.truth(false);
        for (Item item : lists.items(list)) {
            Encoded value = lists.settled(item.value(), type);
            Encoded better = type == Type.INT
                    ? new Scalar(best.term().apply(op, value.term()))
                    : lists.choose(
                            isLeast ? lists.less(value, best, type) : lists.less(best, value, type), value, best);
            best = lists.choose(hasBest, lists.choose(item.guard(), better, best), value);
            hasBest = hasBest.or(item.guard());
        }
        return best;
    }

    private SmtTerm mex(Encoded list) {
        int most = lists.items(list).size();
        SmtTerm missing = table.number(most);
        for (int value = most - 1; value >= 0; value--) {
            missing = contains(list, new Scalar(table.number(value)), Type.INT).choose(missing, table.number(value));
        }
        return missing;
    }

    private Encoded distinct(Encoded list, Type element) {
        List<Item> kept = new ArrayList<>();
        for (Item item : lists.items(sorted(lists.of(lists.items(list)), element))) {
            kept.add(new Item(
                    item.guard()
                            .and(contains(lists.of(kept), item.value(), element).not()),
                    item.value()));
        }
        return lists.of(kept);
    }

    private Encoded zip(Encoded left, Type leftElement, Encoded right, Type rightElement) {
        List<Item> as = lists.compacted(left, leftElement);
        List<Item> bs = lists.compacted(right, rightElement);
        List<Item> pairs = new ArrayList<>();
        for (int i = 0; i < Math.min(as.size(), bs.size()); i++) {
            pairs.add(new Item(
                    as.get(i).guard().and(bs.get(i).guard()),
                    lists.dense(List.of(as.get(i).value(), bs.get(i).value()))));
        }
        return lists.of(pairs);
    }

    private Encoded remove(Encoded bag, Encoded removed, Type element) {
        List<Item> rest = new ArrayList<>(lists.items(bag));
        for (Item wanted : lists.items(removed)) {
            SmtTerm seeking = wanted.guard();
            for (int i = 0; i < rest.size(); i++) {
                Item item = rest.get(i);
                SmtTerm matches = item.guard().and(same(item.value(), wanted.value(), element));
                rest.set(i, new Item(item.guard().and(seeking.and(matches).not()), item.value()));
                seeking = seeking.and(matches.not());
            }
            path.require(seeking.not(), "removes what is not in the bag");
        }
        return lists.of(rest);
    }

    private Encoded repeat(Encoded list, SmtTerm times) {
        List<Item> all = new ArrayList<>();
        for (Item round : lists.items(new Progression(table.number(1), times))) {
            lists.items(list).forEach(item -> all.add(new Item(round.guard().and(item.guard()), item.value())));
        }
        return lists.of(all);
    }

    private Encoded combinations(Encoded list, SmtTerm size) {
        List<Item> items = lists.items(list);
        if (!size.isConstant() || items.size() > LONGEST_COMBINED) {
            throw new NotEncodable("these `combinations`");
        }
        List<Item> found = new ArrayList<>();
        // With the first element as the highest bit, falling masks are in dictionary order.
        for (int mask = (1 << items.size()) - 1; mask >= 0; mask--) {
            List<Item> chosen = new ArrayList<>();
            for (int i = 0; i < items.size(); i++) {
                if ((mask >> (items.size() - 1 - i) & 1) == 1) {
                    chosen.add(items.get(i));
                }
            }
            if (size.is(chosen.size())) {
                found.add(new Item(
                        table.all(chosen.stream().map(Item::guard).toList()),
                        lists.dense(chosen.stream().map(Item::value).toList())));
            }
        }
        return lists.of(found);
    }
}

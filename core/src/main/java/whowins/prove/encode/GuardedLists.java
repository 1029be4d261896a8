package whowins.prove.encode;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Items;
import whowins.prove.encode.Encoded.Progression;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermTable;

/** The structure of values: making, merging, indexing, comparing and sorting lists whose elements have guards. Nothing here fails. */
final class GuardedLists {
    private static final int LONGEST_RANGE = 128;
    private static final int LONGEST_LIST = 5_000;
    private static final int LONGEST_SORTED = 24;

    private final TermTable table;

    GuardedLists(TermTable table) {
        this.table = table;
    }

    Encoded constant(Object value, Type type) {
        if (value instanceof Long scalar) {
            return new Scalar(type == Type.BOOL ? table.truth(scalar != 0) : table.number(scalar));
        } else if (type == Type.FRACTION || Values.length(value) > LONGEST_LIST) {
            throw new NotEncodable(type == Type.FRACTION ? "a fraction" : "so long a list");
        }
        return dense(IntStream.range(0, Values.length(value))
                .mapToObj(i -> constant(Values.element(value, i), type.at(i)))
                .toList());
    }

    /** Some value of a type, to stand where evaluation fails or never comes. */
    Encoded placeholder(Type type) {
        if (type instanceof Type.TupleOf tuple) {
            return dense(tuple.elements().stream().map(this::placeholder).toList());
        }
        return type.isScalar() ? constant(0L, type) : dense(List.of());
    }

    Items dense(List<Encoded> values) {
        return of(
                values.stream().map(value -> new Item(table.truth(true), value)).toList());
    }

    Items of(List<Item> items) {
        if (items.size() > LONGEST_LIST) {
            throw new NotEncodable("so long a list");
        }
        return new Items(items.stream().filter(item -> !item.guard().isFalse()).toList());
    }

    List<Item> items(Encoded list) {
        if (list instanceof Items listed) {
            return listed.items();
        }
        if (!(list instanceof Progression range)) {
            throw new NotEncodable("this use of a list of any length");
        }
        BigInteger most = range.high()
                .minus(range.low())
                .range()
                .high()
                .add(BigInteger.ONE)
                .max(BigInteger.ZERO);
        if (most.compareTo(BigInteger.valueOf(LONGEST_RANGE)) > 0) {
            throw new NotEncodable(
                    "a range that may hold over " + LONGEST_RANGE + " numbers, outside the head of a move");
        }
        return of(LongStream.range(0, most.longValue())
                        .mapToObj(range.low()::plus)
                        .map(each -> new Item(each.atMost(range.high()), new Scalar(each)))
                        .toList())
                .items();
    }

    Encoded field(Encoded tuple, int index) {
        return items(tuple).get(index).value();
    }

    SmtTerm length(Encoded list) {
        return list instanceof Progression range
                ? range.high().minus(range.low()).plus(1).apply(SmtOp.MAX, 0)
                : table.sum(
                        items(list).stream().map(item -> item.guard().asInt()).toList());
    }

    /** Maps each item, given the index that it has if its guard holds. */
    Items withIndices(Encoded list, BiFunction<Item, SmtTerm, Item> function) {
        List<Item> mapped = new ArrayList<>();
        SmtTerm index = table.number(0);
        for (Item item : items(list)) {
            mapped.add(function.apply(item, index));
            index = index.plus(item.guard().asInt());
        }
        return of(mapped);
    }

    /** Arbitrary where the index is out of range. */
    Encoded element(Encoded list, SmtTerm index, Type type) {
        if (list instanceof Progression range) {
            return new Scalar(range.low().plus(index));
        }
        List<Item> matches = withIndices(
                        list, (item, own) -> new Item(item.guard().and(index.equalTo(own)), item.value()))
                .items();
        Encoded found = matches.isEmpty()
                ? placeholder(type)
                : matches.get(matches.size() - 1).value();
        for (int i = matches.size() - 2; i >= 0; i--) {
            found = choose(matches.get(i).guard(), matches.get(i).value(), found);
        }
        return found;
    }

    /** The same list, in which the item at each place is the element of that index. */
    List<Item> compacted(Encoded list, Type element) {
        Items listed = new Items(items(list));
        SmtTerm length = length(listed);
        return listed.isDense()
                ? listed.items()
                : IntStream.range(0, listed.items().size())
                        .mapToObj(i -> new Item(length.atLeast(i + 1L), element(listed, table.number(i), element)))
                        .toList();
    }

    Encoded choose(SmtTerm condition, Encoded then, Encoded otherwise) {
        if (condition.isConstant() || then.equals(otherwise)) {
            return condition.isFalse() ? otherwise : then;
        } else if (then instanceof Scalar) {
            return new Scalar(condition.choose(then.term(), otherwise.term()));
        } else if (then instanceof Progression a && otherwise instanceof Progression b) {
            return new Progression(condition.choose(a.low(), b.low()), condition.choose(a.high(), b.high()));
        }
        List<Item> as = items(then);
        List<Item> bs = items(otherwise);
        List<Item> merged = new ArrayList<>();
        for (int i = 0; i < Math.max(as.size(), bs.size()); i++) {
            Item a = i < as.size()
                    ? as.get(i)
                    : new Item(table.truth(false), bs.get(i).value());
            Item b = i < bs.size() ? bs.get(i) : new Item(table.truth(false), a.value());
            merged.add(choose(condition, a, b));
        }
        return of(merged);
    }

    SmtTerm equal(Encoded a, Encoded b, Type type) {
        return a instanceof Scalar ? a.term().equalTo(b.term()) : compare(a, b, type, false);
    }

    SmtTerm less(Encoded a, Encoded b, Type type) {
        return a instanceof Scalar ? a.term().asInt().below(b.term().asInt()) : compare(a, b, type, true);
    }

    /** A sorting network. O(n²) comparisons. */
    Items sorted(Encoded list, Type element) {
        List<Item> items = new ArrayList<>(items(list));
        boolean isOfInts = element == Type.INT && new Items(items).isDense();
        if (items.size() > LONGEST_SORTED) {
            throw new NotEncodable("the order of over " + LONGEST_SORTED + " elements");
        }
        for (int end = 1; end < items.size(); end++) {
            for (int i = end; i > 0; i--) {
                Item a = items.get(i - 1);
                Item b = items.get(i);
                if (isOfInts) {
                    items.set(
                            i - 1,
                            new Item(
                                    a.guard(),
                                    new Scalar(a.value()
                                            .term()
                                            .apply(SmtOp.MIN, b.value().term()))));
                    items.set(
                            i,
                            new Item(
                                    a.guard(),
                                    new Scalar(a.value()
                                            .term()
                                            .apply(SmtOp.MAX, b.value().term()))));
                } else {
                    // Absent items take part by their values, which does not disturb the order of the others.
                    SmtTerm swaps = less(b.value(), a.value(), element);
                    items.set(i - 1, choose(swaps, b, a));
                    items.set(i, choose(swaps, a, b));
                }
            }
        }
        return of(items);
    }

    Items reversed(Encoded list) {
        List<Item> items = new ArrayList<>(items(list));
        Collections.reverse(items);
        return of(items);
    }

    /** The value with each bag in it sorted. */
    Encoded settled(Encoded value, Type type) {
        if (!Type.holdsBag(type)) {
            return value;
        } else if (value instanceof Encoded.Unbounded any) {
            // Nothing that can be asked of it depends on its own order.
            return new Encoded.Unbounded(
                    any.length(),
                    new Item(any.generic().guard(), settled(any.generic().value(), type.at(0))));
        }
        List<Item> items = items(value);
        Items inner = of(IntStream.range(0, items.size())
                .mapToObj(
                        i -> new Item(items.get(i).guard(), settled(items.get(i).value(), type.at(i))))
                .toList());
        return type instanceof Type.BagOf bag ? sorted(inner, bag.element()) : inner;
    }

    private Item choose(SmtTerm condition, Item then, Item otherwise) {
        return new Item(
                condition.choose(then.guard(), otherwise.guard()), choose(condition, then.value(), otherwise.value()));
    }

    /** Dictionary order, or equality. */
    private SmtTerm compare(Encoded a, Encoded b, Type type, boolean isLess) {
        List<Item> as = compacted(a, type.at(0));
        List<Item> bs = compacted(b, type.at(0));
        SmtTerm result = isLess ? length(a).below(length(b)) : length(a).equalTo(length(b));
        for (int i = Math.min(as.size(), bs.size()) - 1; i >= 0; i--) {
            Encoded x = as.get(i).value();
            Encoded y = bs.get(i).value();
            SmtTerm decides = as.get(i)
                    .guard()
                    .and(bs.get(i).guard())
                    .and(equal(x, y, type.at(i)).not());
            result = decides.choose(isLess ? less(x, y, type.at(i)) : table.truth(false), result);
        }
        return result;
    }
}

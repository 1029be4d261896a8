package whowins.formula.terms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import whowins.base.Meter;

/** The terms built so far, by cost. Terms that agree on every example are merged, and the first stands for all. */
public final class TermPool {
    /** Above this, a sum of ints could overflow. */
    private static final long LARGEST_INT = 1L << 61;

    /** Above this, a product of elements could. */
    private static final long LARGEST_ELEMENT = 1L << 31;

    private static final long TICKS_PER_TERM = 300;
    private static final long TICKS_PER_INT = 8;
    private static final long TICKS_PER_LIST = 30;
    private static final long TICKS_PER_ELEMENT = 7;

    /** A bool expression, with its value in each example as 0 or 1. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Fact(Condition condition, long[] holds) {}

    private final int rows;
    private final FreeNames names;
    private final Meter meter;
    private final List<IntTerm> ints = new ArrayList<>();
    private final List<ListTerm> lists = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();
    private final Map<Integer, List<IntTerm>> intsByCost = new HashMap<>();
    private final Map<Integer, List<ListTerm>> listsByCost = new HashMap<>();
    private final Set<Long> intFingerprints = new HashSet<>();
    private final Set<Long> listFingerprints = new HashSet<>();

    TermPool(int rows, FreeNames names, Meter meter) {
        this.rows = rows;
        this.names = names;
        this.meter = meter;
    }

    public int rows() {
        return rows;
    }

    /** Cheapest first. */
    public List<IntTerm> ints() {
        return ints;
    }

    public List<IntTerm> cheapest(int count) {
        return ints.subList(0, Math.min(count, ints.size()));
    }

    public List<IntTerm> intsCosting(int cost) {
        return intsByCost.getOrDefault(cost, List.of());
    }

    /** Cheapest first. */
    public List<ListTerm> lists() {
        return lists;
    }

    List<ListTerm> listsCosting(int cost) {
        return listsByCost.getOrDefault(cost, List.of());
    }

    public List<Fact> facts() {
        return facts;
    }

    /** The phrases of the outermost lists, or ints, among the parts of these, in order. */
    public List<Phrase> partsOf(List<Phrase> phrases, boolean wantsLists) {
        Set<Phrase> own = Collections.newSetFromMap(new IdentityHashMap<>());
        if (wantsLists) {
            lists.stream().filter(list -> list.cost > 1).forEach(list -> own.add(list.phrase));
        } else {
            ints.stream().filter(term -> term.cost() > 1).forEach(term -> own.add(term.phrase()));
        }
        return phrases.stream()
                .flatMap(phrase -> outermost(phrase, own))
                .distinct()
                .toList();
    }

    private static Stream<Phrase> outermost(Phrase phrase, Set<Phrase> wanted) {
        return wanted.contains(phrase)
                ? Stream.of(phrase)
                : phrase.arguments().stream().flatMap(part -> outermost(part, wanted));
    }

    /** Whether it is new. A term with one value throughout would only be a constant in disguise. */
    boolean add(IntTerm term) {
        meter.spend(TICKS_PER_TERM + TICKS_PER_INT * rows);
        long[] values = term.values();
        boolean varies = false;
        for (long value : values) {
            if (value <= -LARGEST_INT || value >= LARGEST_INT) {
                return false;
            }
            varies |= value != values[0];
        }
        if (!varies || names.hides(term.phrase()) || !intFingerprints.add(IntTerm.fingerprint(values))) {
            return false;
        }
        ints.add(term);
        intsByCost.computeIfAbsent(term.cost(), cost -> new ArrayList<>()).add(term);
        return true;
    }

    boolean add(ListTerm term) {
        meter.spend(TICKS_PER_TERM + TICKS_PER_LIST * rows + TICKS_PER_ELEMENT * term.elements);
        if (term.longest == 0
                || term.least < -LARGEST_ELEMENT
                || term.greatest > LARGEST_ELEMENT
                || !listFingerprints.add(term.fingerprint)
                || names.hides(term.phrase)) {
            return false;
        }
        lists.add(term);
        listsByCost.computeIfAbsent(term.cost, cost -> new ArrayList<>()).add(term);
        return true;
    }

    /** Adds an int that took one more pass over a list. */
    boolean add(IntTerm term, ListTerm scanned) {
        meter.spend(scanned.elements * 2);
        return add(term);
    }

    void add(Fact fact) {
        facts.add(fact);
    }
}

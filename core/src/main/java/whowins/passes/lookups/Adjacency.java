package whowins.passes.lookups;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.operands;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.tupleOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.TermKey;
import whowins.passes.terms.Terms;

/**
 * Finds the elements of a loop that can pass a condition, by a hash look-up: {@code for (u, v) in edges if u == at} and {@code for
 * v in 1..n if (at, v) in edges} both become an adjacency list. The condition is still tested on them. The tables evaluate what
 * it reads of every other element, and the look-up evaluates the rest.
 *
 * @param domain the loop, and then conditions that read only its element
 */
record Adjacency(List<Clause> domain, Tables tables) {
    /** The keys of an element, one of which must equal the probe. */
    private record Match(List<Expr> keys, Expr probe) {}

    /** Null unless the condition has such a form. */
    @Nullable
    Expr matching(Expr condition) {
        Expr source = domain.get(0).operand();
        Expr.Range range = asRange(source);
        if (range != null && RangeNarrowing.isShort(range, Facts.NONE)) {
            return null;
        }
        List<Expr> alternatives = new ArrayList<>(operands(condition, false));
        Expr passesAll = FALSE;
        while (alternatives.size() > 1 && !varies(alternatives.get(0))) {
            passesAll = or(passesAll, alternatives.remove(0));
        }
        if (!isLiteral(passesAll, 0) && !tables.isStable(source)) {
            return null;
        }
        Expr found = byKey(alternatives);
        if (found == null && range != null && domain.size() == 1) {
            found = byMembership(alternatives, range);
        }
        return found == null || isLiteral(passesAll, 0) ? found : choose(passesAll, tables.table(elements()), found);
    }

    private @Nullable Expr byKey(List<Expr> alternatives) {
        Expr source = domain.get(0).operand();
        List<Expr> keys = new ArrayList<>();
        Expr probe = null;
        for (Expr alternative : alternatives) {
            Match match = match(operands(alternative, true).get(0));
            if (match == null || (probe != null && !TermKey.same(probe, match.probe))) {
                return null;
            }
            keys.addAll(match.keys);
            probe = match.probe;
        }
        if (probe == null
                || writtenElements(source) != null
                || (source instanceof Expr.Library call && call.builtin().isLazy())
                || !Lookups.isHashable(probe.type())
                || tables.isStable(probe)
                || !tables.isStable(source)
                // A range is solved for its own counter.
                || (asRange(source) != null
                        && keys.size() == 1
                        && LinearSum.of(keys.get(0)).without(names().get(0)) != null)) {
            return null;
        }
        return Lookups.grouped(elements(), collect(listOf(probe.type(), keys), domain), probe, tables);
    }

    private @Nullable Match match(Expr condition) {
        Comparison equality = Comparison.of(condition, Relation.EQUAL);
        Comparison member = Comparison.of(condition, Relation.IN);
        List<Expr> listed = member == null ? null : writtenElements(member.right());
        Match match = null;
        if (equality != null) {
            match = varies(equality.left())
                    ? new Match(List.of(equality.left()), equality.right())
                    : new Match(List.of(equality.right()), equality.left());
        } else if (member != null && listed != null) {
            match = new Match(listed, member.left());
        }
        return match != null
                        && !varies(match.probe)
                        && match.keys.stream().allMatch(key -> tables.isStable(key, names()))
                ? match
                : null;
    }

    /** The counter, or a tuple with the counter in it, is a member of some list. */
    private @Nullable Expr byMembership(List<Expr> alternatives, Expr.Range range) {
        Expr all = null;
        for (Expr alternative : alternatives) {
            Comparison member = Comparison.of(operands(alternative, true).get(0), Relation.IN);
            Expr some = member == null || varies(member.right()) ? null : counters(member.left(), member.right());
            if (some == null) {
                return null;
            }
            all = all == null ? some : concat(all, some);
        }
        return all == null ? null : within(library(Builtin.DISTINCT, INTS, all), range);
    }

    private static Expr within(Expr ints, Expr.Range range) {
        Variable each = local("counter", Type.INT);
        Expr isInRange = and(atMost(range.low(), each.read()), atMost(each.read(), range.high()));
        return collect(each.read(), loop(each, ints), new Clause.If(isInRange));
    }

    private @Nullable Expr counters(Expr wanted, Expr list) {
        Variable counter = names().get(0);
        if (wanted.is(counter)) {
            // A long unchanging list is better searched by its hash table.
            return list instanceof Expr.Range || !list.type().equals(INTS) || tables.isStable(list) ? null : list;
        }
        if (!(wanted instanceof Expr.Compose tuple
                && tuple.type() instanceof Type.TupleOf
                && tuple.type().isFlat()
                && Lookups.isWorthHashing(list, tables))) {
            return null;
        }
        Variable entry = local("entry", tuple.type());
        List<Expr> keys = new ArrayList<>();
        List<Expr> probes = new ArrayList<>();
        List<Expr> found = new ArrayList<>();
        for (int i = 0; i < tuple.elements().size(); i++) {
            Expr element = tuple.elements().get(i);
            if (!varies(element)) {
                keys.add(component(entry.read(), i));
                probes.add(element);
            } else if (element.is(counter)) {
                found.add(component(entry.read(), i));
            } else {
                return null;
            }
        }
        if (keys.isEmpty() || found.isEmpty()) {
            return null;
        }
        Expr key = tupleOf(keys);
        return Lookups.grouped(
                collect(found.get(0), loop(entry, list)),
                collect(listOf(key.type(), List.of(key)), loop(entry, list)),
                tupleOf(probes),
                tables);
    }

    private Expr elements() {
        return collect(Terms.valueOf(((Clause.For) domain.get(0)).pattern()), domain);
    }

    private List<Variable> names() {
        return FreeVariables.boundBy(domain);
    }

    private boolean varies(Expr expr) {
        return FreeVariables.readsAny(expr, names());
    }
}

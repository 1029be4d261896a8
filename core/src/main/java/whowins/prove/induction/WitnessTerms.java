package whowins.prove.induction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import whowins.base.Meter;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermProgram;

/**
 * The terms that may name a good move, simplest first: some atoms, and up to two operations on them. It is a bottom-up enumeration,
 * in which those that agree on the first samples are merged.
 */
final class WitnessTerms {
    private static final int MOST_TERMS = 40_000;
    private static final long TICKS_PER_VALUE = 5;

    /** An operation on two earlier terms, by their indices. */
    private record Node(SmtOp op, int left, int right) {}

    private final List<SmtTerm> atoms;
    private final List<Node> nodes = new ArrayList<>();
    private final TermProgram program;
    private final Meter meter;

    /** While it is built: the values of each term in the samples, and their hashes. */
    private final List<long[]> columns = new ArrayList<>();

    private final Set<Long> seen = new HashSet<>();

    /** @param divisors some of the atoms */
    WitnessTerms(List<SmtTerm> atoms, List<SmtTerm> divisors, boolean usesXor, List<Assignment> samples, Meter meter) {
        this.atoms = atoms;
        this.meter = meter;
        program = new TermProgram(atoms, meter);
        List<long[]> rows = samples.stream().map(this::valuesAt).toList();
        IntStream.range(0, atoms.size())
                .forEach(i -> columns.add(rows.stream().mapToLong(row -> row[i]).toArray()));
        columns.forEach(column -> seen.add(fingerprint(column)));
        List<SmtOp> ops =
                usesXor ? List.of(SmtOp.SUBTRACT, SmtOp.ADD, SmtOp.BIT_XOR) : List.of(SmtOp.SUBTRACT, SmtOp.ADD);
        for (int depth = 1, from = 0; depth <= 2; depth++) {
            int to = columns.size();
            for (int term = from; term < to; term++) {
                for (SmtTerm divisor : divisors) {
                    add(SmtOp.REMAINDER, term, atoms.indexOf(divisor));
                    add(SmtOp.DIVIDE, term, atoms.indexOf(divisor));
                }
                for (int atom = 0; atom < atoms.size(); atom++) {
                    for (SmtOp op : ops) {
                        add(op, term, atom);
                    }
                    add(SmtOp.SUBTRACT, atom, term);
                }
            }
            from = to;
        }
        columns.clear();
        seen.clear();
    }

    /** The value of each term, by its index. O(terms). */
    long[] valuesAt(Assignment sample) {
        program.set(sample);
        program.run();
        long[] values = new long[atoms.size() + nodes.size()];
        meter.spend(TICKS_PER_VALUE * values.length);
        Arrays.setAll(values, i -> {
            if (i < atoms.size()) {
                return program.get(atoms.get(i));
            }
            Node node = nodes.get(i - atoms.size());
            return node.op.estimate(values[node.left], values[node.right]);
        });
        return values;
    }

    SmtTerm term(int index) {
        if (index < atoms.size()) {
            return atoms.get(index);
        }
        Node node = nodes.get(index - atoms.size());
        return term(node.left).apply(node.op, term(node.right));
    }

    /** How many operations a term has. */
    int cost(int index) {
        return index < atoms.size()
                ? 0
                : 1 + cost(nodes.get(index - atoms.size()).left) + cost(nodes.get(index - atoms.size()).right);
    }

    private void add(SmtOp op, int left, int right) {
        if (nodes.size() < MOST_TERMS) {
            long[] a = columns.get(left);
            long[] b = columns.get(right);
            long[] column = new long[a.length];
            meter.spend(TICKS_PER_VALUE * (a.length + 10));
            for (int i = 0; i < column.length; i++) {
                column[i] = op.estimate(a[i], b[i]);
            }
            if (seen.add(fingerprint(column))) {
                nodes.add(new Node(op, left, right));
                columns.add(column);
            }
        }
    }

    private static long fingerprint(long[] column) {
        long hash = 0;
        for (long value : column) {
            hash = Long.rotateLeft((hash + value + 1) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }
}

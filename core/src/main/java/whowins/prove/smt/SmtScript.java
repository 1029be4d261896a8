package whowins.prove.smt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The SMT-LIB that declares the variables of a condition, with their ranges, and asserts it. Shared nodes are written once. */
public final class SmtScript {
    /** A way to write ints. Each gives every term its exact value. */
    interface Theory {
        String sort(SmtTerm term);

        String constant(SmtTerm term);

        /** Any operation that has an int among its operands, from their texts. */
        String operation(SmtTerm term, List<String> operands);
    }

    private static final int LONGEST_INLINE = 60;

    private final Theory theory;
    private final List<SmtTerm> free = new ArrayList<>();
    private final boolean isQuantified;
    private final SmtTerm condition;

    SmtScript(SmtTerm condition, Theory theory) {
        this.condition = condition;
        this.theory = theory;
        Set<SmtTerm> bound = new HashSet<>();
        for (SmtTerm node : SmtTerm.nodes(List.of(condition))) {
            if (node.op() == SmtOp.FOR_ALL) {
                bound.addAll(boundBy(node));
            } else if (node.isVariable()) {
                free.add(node);
            }
        }
        free.removeAll(bound);
        isQuantified = !bound.isEmpty();
    }

    /** Scripts with the models of a condition, in the order in which to try them. */
    static List<SmtScript> of(SmtTerm condition) {
        SmtTerm split = condition.isQuantified() ? null : ResidueSplit.of(condition);
        List<SmtScript> scripts = new ArrayList<>();
        Stream<SmtTerm> linear = Stream.concat(Stream.ofNullable(split), Stream.of(condition))
                .map(form -> form.rewritten(IntegerTheory::linearised));
        Stream.concat(linear, Stream.of(condition))
                .distinct()
                .filter(form -> SmtTerm.nodes(List.of(form)).stream().allMatch(IntegerTheory::canWrite))
                .forEach(form -> scripts.add(new SmtScript(form, new IntegerTheory())));
        scripts.add(
                Math.min(1, scripts.size()), new SmtScript(split == null ? condition : split, new BitVectorTheory()));
        return scripts;
    }

    /** Only letters and digits of a name are kept, so that it is a symbol whatever the rules call it. */
    static String symbol(SmtTerm variable) {
        return "$" + variable.name().replaceAll("[^A-Za-z0-9]+", "_") + "." + variable.id;
    }

    /** Without a {@code check-sat}. */
    public String text() {
        StringBuilder script = new StringBuilder();
        for (SmtTerm variable : free) {
            script.append("(declare-const " + symbol(variable) + " " + theory.sort(variable) + ")\n");
            script.append("(assert " + inRange(variable) + ")\n");
        }
        return script + "(assert\n" + expression(condition) + ")\n";
    }

    List<SmtTerm> variables() {
        return free;
    }

    boolean isQuantified() {
        return isQuantified;
    }

    boolean isLinear() {
        return SmtTerm.nodes(List.of(condition)).stream().allMatch(node -> switch (node.op()) {
            case MULTIPLY -> node.operand(0).isConstant() || node.operand(1).isConstant();
            case DIVIDE, REMAINDER -> node.operand(1).isConstant();
            default -> true;
        });
    }

    boolean usesBitVectors() {
        return theory instanceof BitVectorTheory;
    }

    private static List<SmtTerm> boundBy(SmtTerm quantifier) {
        return quantifier.operands().subList(1, quantifier.operands().size());
    }

    /** The table would fold these comparisons, as it takes them for granted. */
    private String inRange(SmtTerm variable) {
        SmtTerm low = variable.table.number(variable.range().low());
        SmtTerm high = variable.table.number(variable.range().high());
        return "(and " + atMost(low, variable) + " " + atMost(variable, high) + ")";
    }

    private String atMost(SmtTerm a, SmtTerm b) {
        SmtTerm comparison = new SmtTerm(a.table, -1, SmtOp.AT_MOST, List.of(a, b), TermRange.BIT, true, "");
        return theory.operation(comparison, List.of(written(a, List.of()), written(b, List.of())));
    }

    private String expression(SmtTerm root) {
        List<SmtTerm> nodes = outsideQuantifiers(root);
        Map<SmtTerm, Integer> uses = new HashMap<>();
        // These operations write an operand several times.
        nodes.forEach(node -> node.operands()
                .forEach(operand -> uses.merge(
                        operand,
                        node.op().isBitwise() || node.op() == SmtOp.MIN || node.op() == SmtOp.MAX ? 2 : 1,
                        Integer::sum)));
        Map<SmtTerm, String> texts = new HashMap<>();
        StringBuilder lets = new StringBuilder();
        int depth = 0;
        for (SmtTerm node : nodes) {
            String own = node.op() == SmtOp.FOR_ALL
                    ? quantified(node)
                    : written(
                            node,
                            node.operands().stream()
                                    .map(each -> Objects.requireNonNull(texts.get(each)))
                                    .toList());
            if (!node.operands().isEmpty()
                    && !node.equals(root)
                    && (uses.getOrDefault(node, 0) > 1 || own.length() > LONGEST_INLINE)) {
                lets.append("  (let ((t" + node.id + " " + own + "))\n");
                depth++;
                own = "t" + node.id;
            }
            texts.put(node, own);
        }
        return lets + "  " + texts.get(root) + ")".repeat(depth);
    }

    private static List<SmtTerm> outsideQuantifiers(SmtTerm root) {
        List<SmtTerm> all = SmtTerm.nodes(List.of(root));
        Set<SmtTerm> needed = new HashSet<>(List.of(root));
        for (int i = all.size() - 1; i >= 0; i--) {
            if (needed.contains(all.get(i)) && all.get(i).op() != SmtOp.FOR_ALL) {
                needed.addAll(all.get(i).operands());
            }
        }
        return all.stream().filter(needed::contains).toList();
    }

    private String quantified(SmtTerm node) {
        return boundBy(node).stream()
                        .map(each -> "(" + symbol(each) + " " + theory.sort(each) + ")")
                        .collect(Collectors.joining(" ", "(forall (", ")"))
                + boundBy(node).stream().map(this::inRange).collect(Collectors.joining(" ", " (=> ", "\n"))
                + expression(node.operand(0)) + "))";
    }

    private String written(SmtTerm node, List<String> operands) {
        String all = " " + String.join(" ", operands) + ")";
        return switch (node.op()) {
            case CONSTANT -> node.isBool() ? String.valueOf(node.isTrue()) : theory.constant(node);
            case VARIABLE -> symbol(node);
            case AND -> "(and" + all;
            case OR -> "(or" + all;
            case NOT -> "(not" + all;
            case EQUAL -> node.operand(0).isBool() ? "(=" + all : theory.operation(node, operands);
            case IF -> node.isBool() ? "(ite" + all : theory.operation(node, operands);
            default -> theory.operation(node, operands);
        };
    }
}

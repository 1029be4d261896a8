package whowins.prove.encode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Items;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.encode.Encoded.Unbounded;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** Any case of a game, as terms: its givens, what the rules demand of them, and the position that it starts in. */
public final class StartEncoding {
    private static final int NARROWINGS = 4;
    private static final int LONGEST_BUILT = 2_000_000;

    public final TermTable table;
    public final Rules rules;
    public final PlayTraits traits;
    public final FoldVariables folds = new FoldVariables();

    private final Case constants;
    private final Bindings bindings = new Bindings();
    private final Map<Variable, Encoded> givens = new LinkedHashMap<>();
    private final List<SmtTerm> conditions = new ArrayList<>();
    private final List<PathState.Fault> faults = new ArrayList<>();
    private final SmtTerm starter;
    private boolean hasLeftOut;

    /** @param narrowed for some variables of the givens, by name, a range that every case keeps to */
    private StartEncoding(
            TermTable table, Rules rules, PlayTraits traits, Case constants, Map<String, TermRange> narrowed) {
        this.table = table;
        this.rules = rules;
        this.traits = traits;
        this.constants = constants;
        ExprEncoder exprs = encoder(bindings, table.number(Values.FIRST));
        for (Rules.Given given : rules.givens()) {
            GivenEncoder encoder = new GivenEncoder(
                    exprs, (traits.state().contains(given.variable()) ? "initial " : "") + given.variable(), narrowed);
            Encoded value =
                    exprs.path().at(given.variable().span(), () -> given.input().accept(encoder));
            conditions.addAll(encoder.conditions);
            givens.put(given.variable(), value);
            define(exprs, given.variable(), value);
        }
        faults.addAll(exprs.path().takeFaults());
        Rules.Cases cases = rules.cases();
        if (cases.counter() != null) {
            conditions.add(exprs.read(cases.counter()).term().atLeast(1));
        }
        Stream.ofNullable(cases.until()).map(Terms::not).forEach(this::assume);
        // A condition is tested as early as it can be, and a fault counts only if those before it hold.
        Map<Boolean, List<Expr>> readsVars = rules.requires().stream()
                .collect(Collectors.partitioningBy(
                        condition -> Uses.of(condition).reads(Variable.Kind.VAR)));
        readsVars.getOrDefault(false, List.of()).forEach(this::assume);
        rules.vars().forEach(var -> define(exprs, var.variable(), exprs.value(var.value())));
        faults.addAll(exprs.path().takeFaults());
        readsVars.getOrDefault(true, List.of()).forEach(this::assume);
        starter = exprs.term(rules.starts());
        exprs.path().require(starter.equalTo(Values.NOBODY).not(), "is nobody");
        faults.addAll(exprs.path().takeFaults());
        cases.overall().forEach(this::assumeOfOneCase);
    }

    /** A {@code require} such as {@code c <= 3} narrows a variable's range, and so lets more be tabulated and folded. */
    public static StartEncoding of(TermTable table, Rules rules, PlayTraits traits, Case constants) {
        Map<String, TermRange> narrowed = new HashMap<>();
        StartEncoding start = new StartEncoding(table, rules, traits, constants, narrowed);
        for (int i = 0; i < NARROWINGS && start.narrow(narrowed); i++) {
            start = new StartEncoding(table, rules, traits, constants, narrowed);
        }
        return start;
    }

    public SmtTerm starter() {
        return starter;
    }

    /** It holds of every case, with any of its elements as the generic one; and perhaps of more. */
    public SmtTerm allowed() {
        return table.all(conditions).and(table.all(folds.axioms()));
    }

    /** Whether each model of {@link #allowed} meets every {@code require}. */
    public boolean isExact() {
        return !hasLeftOut && givens.values().stream().noneMatch(Unbounded.class::isInstance);
    }

    /** The ways in which setting a case up fails. */
    public List<PathState.Fault> faults() {
        return faults;
    }

    /** A copy of the values of the givens and the vars. */
    public Bindings bindings() {
        return bindings.copy();
    }

    public ExprEncoder encoder(Bindings values, SmtTerm mover) {
        return new ExprEncoder(new PathState(table, rules.starts().span()), constants, values, mover, folds);
    }

    /** An encoder for what is read as the case starts, such as a claim. */
    public ExprEncoder encoder() {
        return encoder(bindings, starter);
    }

    /** The variables of the givens, and the lengths of those that are lists of any length. */
    public List<SmtTerm> variables() {
        return SmtTerm.variables(
                givens.values().stream().flatMap(value -> terms(value).stream()).toList());
    }

    /** Every term in a value. */
    public static List<SmtTerm> terms(Encoded value) {
        if (value instanceof Encoded.Progression range) {
            return List.of(range.low(), range.high());
        }
        List<SmtTerm> terms = new ArrayList<>(value instanceof Unbounded any ? List.of(any.length()) : List.of());
        for (Item item : value instanceof Items list
                ? list.items()
                : value instanceof Unbounded any ? List.of(any.generic()) : List.<Item>of()) {
            terms.add(item.guard());
            terms.addAll(terms(item.value()));
        }
        return value instanceof Scalar ? List.of(value.term()) : terms;
    }

    /** The givens that some values stand for, with each list of any length made of equal elements; null if such a length is out of reach. */
    public @Nullable Case caseOf(Assignment model) {
        Case theCase = constants;
        for (Map.Entry<Variable, Encoded> given : givens.entrySet()) {
            if (given.getValue() instanceof Unbounded any
                    && !TermRange.of(0, LONGEST_BUILT).holds(model.valueOf(any.length()))) {
                return null;
            }
            theCase = theCase.with(
                    given.getKey(), plain(given.getValue(), given.getKey().type(), model));
        }
        return theCase;
    }

    /** Whether some range has shrunk. */
    private boolean narrow(Map<String, TermRange> narrowed) {
        Map<String, TermRange> before = Map.copyOf(narrowed);
        List<SmtTerm> own = variables();
        for (SmtTerm condition : table.all(conditions).conjuncts()) {
            boolean isStrict = condition.op() == SmtOp.NOT;
            SmtTerm order = isStrict ? condition.operand(0) : condition;
            for (int side = 0; side < 2 && order.op() == SmtOp.AT_MOST; side++) {
                SmtTerm variable = order.operand(side);
                boolean isUpper = (side == 0) != isStrict;
                TermRange other = order.operand(1 - side)
                        .plus(!isStrict ? 0 : isUpper ? -1 : 1)
                        .range();
                TermRange range = variable.range()
                        .intersection(
                                isUpper
                                        ? new TermRange(TermRange.LONG.low(), other.high())
                                        : new TermRange(other.low(), TermRange.LONG.high()));
                if (own.contains(variable) && !range.equals(variable.range())) {
                    narrowed.merge(variable.toString(), range, TermRange::intersection);
                }
            }
        }
        return !narrowed.equals(before);
    }

    private static Object plain(Encoded value, Type type, Assignment model) {
        if (value instanceof Unbounded any) {
            return Values.compose(
                    type,
                    Collections.nCopies(
                            model.valueOf(any.length()).intValue(),
                            plain(any.generic().value(), type.at(0), model)));
        } else if (value instanceof Items list) {
            return Values.compose(
                    type,
                    IntStream.range(0, list.items().size())
                            .filter(i -> model.satisfies(list.items().get(i).guard()))
                            .mapToObj(i -> plain(list.items().get(i).value(), type.at(i), model))
                            .toList());
        }
        return model.valueOf(value.term()).longValue();
    }

    private void define(ExprEncoder exprs, Variable variable, Encoded value) {
        Encoded settled = exprs.path().at(variable.span(), () -> exprs.lists.settled(value, variable.type()));
        bindings.set(variable, settled);
        exprs.bindings().set(variable, settled);
    }

    private void assume(Expr condition) {
        try {
            ExprEncoder exprs = encoder(bindings, table.number(Values.FIRST));
            SmtTerm holds = exprs.term(condition);
            faults.addAll(exprs.path().takeFaults());
            conditions.add(holds.or(PathState.any(table, faults)));
        } catch (NotEncodable beyond) {
            // That only allows more cases.
            hasLeftOut = true;
        }
    }

    /** Where no case can take anything off a sum, each keeps to its bound. */
    private void assumeOfOneCase(Rules.Overall overall) {
        try {
            if (encoder().term(overall.summand()).range().isNatural()) {
                assume(Terms.atMost(overall.summand(), overall.limit()));
            }
        } catch (NotEncodable beyond) {
            // That only allows more cases, and no question depends on it.
        }
    }
}

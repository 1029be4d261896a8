package whowins.formula.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.explore.CaseGenerator;
import whowins.formula.FormulaContext;
import whowins.formula.PrintedValue;
import whowins.formula.Target;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Costs;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.terms.TooIntricate;

/**
 * Finds the least scalars in the {@code print} lines that take solving. All around them stays as it is written, so no formula has
 * to guess it. A loop stays too, unless it is too long to run at full size; a list that cannot stay becomes its length and its
 * elements.
 */
final class PrintSplitter {
    private static final Set<Type> LEARNABLE = Set.of(Type.INT, Type.BOOL, Type.PLAYER, Type.LETTER);
    private static final Set<Answer> PLAIN = EnumSet.of(Answer.WINNER, Answer.VALUE, Answer.GRUNDY);
    private static final long LONGEST_LOOP = 20 * Ticks.MILLION;
    private static final int MOST_NODES = 2_000;
    private static final int[] LENGTHS = {8, 200};

    private final FormulaContext context;
    private final List<PrintedValue> values = new ArrayList<>();
    private final Set<Answer> plain = EnumSet.noneOf(Answer.class);
    private final List<CaseAnalysis> large = new ArrayList<>();
    private int nodes;

    private PrintSplitter(FormulaContext context) {
        this.context = context;
    }

    /** Null where some part of the output is of no type that a formula has. */
    static @Nullable OutputPlan plan(FormulaContext context) {
        PrintSplitter splitter = new PrintSplitter(context);
        List<Rules.Print> prints = new ArrayList<>();
        try {
            for (Rules.Print print : context.rules.prints()) {
                Expr condition = print.condition();
                List<Clause> around = condition == null ? List.of() : List.of(new Clause.If(condition));
                prints.add(new Rules.Print(
                        condition == null ? null : splitter.split(condition, List.of(), 0),
                        splitter.split(print.value(), around, 0),
                        print.each(),
                        print.anyOf()));
            }
        } catch (TooIntricate | Mistake tooLong) {
            return null;
        }
        Answer needed = splitter.plain.stream().max(Comparator.naturalOrder()).orElse(null);
        boolean isWinner = needed == Answer.VALUE && !context.rules.scored();
        return new OutputPlan(
                needed == null ? null : new Target.OfAnswer(isWinner ? Answer.WINNER : needed),
                splitter.values,
                prints);
    }

    /** @param modulus by which the value is reduced at once, or 0 */
    private Expr split(Expr expr, List<Clause> around, long modulus) {
        if (++nodes > MOST_NODES || Costs.exceeds(expr, MOST_NODES)) {
            throw new TooIntricate();
        } else if (!PrintedValue.asks(expr)) {
            return expr;
        } else if (expr instanceof Expr.Ask ask && isPlain(ask)) {
            plain.add(ask.answer());
            return expr;
        }
        Expr inlined = inlined(expr);
        if (inlined != null) {
            return split(inlined, around, modulus);
        } else if (expr instanceof Expr.Let let) {
            return Terms.withChildren(
                    let,
                    List.of(
                            let.value(),
                            split(let.body(), with(around, Terms.naming(let.pattern(), let.value())), modulus)));
        } else if (expr instanceof Expr.Conditional choice) {
            return Terms.withChildren(
                    choice,
                    List.of(
                            split(choice.condition(), around, 0),
                            split(choice.then(), with(around, new Clause.If(choice.condition())), modulus),
                            split(
                                    choice.otherwise(),
                                    with(around, new Clause.If(Terms.not(choice.condition()))),
                                    modulus)));
        } else if (expr instanceof Expr.Logic logic) {
            Expr goesOn = logic.and() ? logic.left() : Terms.not(logic.left());
            return Terms.withChildren(
                    logic,
                    List.of(
                            split(logic.left(), around, 0),
                            split(logic.right(), with(around, new Clause.If(goesOn)), 0)));
        } else if (!staysWritten(expr, around)) {
            return learnt(expr, around, modulus);
        } else if (expr instanceof Expr.Comprehension each) {
            List<Clause> inside = new ArrayList<>(around);
            List<Expr> children = new ArrayList<>();
            for (Clause clause : each.clauses()) {
                children.add(split(clause.operand(), List.copyOf(inside), 0));
                inside.add(clause);
            }
            children.add(split(each.element(), inside, 0));
            return Terms.withChildren(each, children);
        }
        long inner = expr instanceof Expr.Arithmetic step && step.operator() == Expr.Operator.REMAINDER
                ? constant(step.right())
                : 0;
        return Terms.withChildren(
                expr,
                Traversal.children(expr).stream()
                        .map(child -> split(child, around, inner))
                        .toList());
    }

    private boolean isPlain(Expr.Ask ask) {
        return ask.replaced().isEmpty()
                && PLAIN.contains(ask.answer())
                && context.game.kind().hasIntegerValues();
    }

    /** A name or a call that stands for something that takes solving, written out; null for any other expression. */
    private static @Nullable Expr inlined(Expr expr) {
        Substitution names = new Substitution(Map.of());
        if (expr instanceof Expr.Let let && PrintedValue.asks(let.value())) {
            names.bind(let.pattern(), let.value());
            return names.rewrite(let.body());
        } else if (expr instanceof Expr.Call call
                && !Uses.of(call.function().body()).functions().contains(call.function())) {
            return Substitution.apply(call.function().body(), call.function().parameters(), call.arguments());
        }
        return null;
    }

    /** Whether the node itself can be run at full size, once there are formulas for the scalars under it. */
    private boolean staysWritten(Expr expr, List<Clause> around) {
        if (!PrintedValue.asks(expr) || expr instanceof Expr.Let || expr instanceof Expr.Conditional) {
            return true;
        } else if (expr instanceof Expr.Ask || expr instanceof Expr.Call) {
            return inlined(expr) != null;
        } else if (expr instanceof Expr.Comprehension each) {
            return each.clauses().stream()
                            .noneMatch(clause -> clause instanceof Clause.For && PrintedValue.asks(clause.operand()))
                    && isShort(Terms.joined(around, each.clauses()));
        }
        return expr instanceof Expr.Compose
                || expr instanceof Expr.Format
                || Traversal.children(expr).stream()
                        .allMatch(child -> child.type().isScalar() || staysWritten(child, around));
    }

    private Expr learnt(Expr expr, List<Clause> around, long modulus) {
        if (LEARNABLE.contains(expr.type())) {
            Expr own = Substitution.fresh(expr);
            PrintedValue value = new PrintedValue(context, own, around, modulus);
            if (value.readsPlaceInInput()) {
                throw new TooIntricate();
            }
            values.add(value);
            return own;
        } else if (expr.type() instanceof Type.TupleOf tuple) {
            return Terms.tupleOf(IntStream.range(0, tuple.elements().size())
                    .mapToObj(i -> learnt(Terms.component(expr, i), around, 0))
                    .toList());
        } else if (!(expr.type() instanceof Type.ListOf)) {
            throw new TooIntricate();
        }
        Variable place = Terms.local("i", Type.INT);
        Expr element = learnt(Terms.at(expr, place.read()), with(around, Terms.loop(place, Terms.indices(expr))), 0);
        Expr last = Terms.minus(learnt(Terms.length(expr), around, 0), Terms.ONE);
        return Terms.collect(element, Terms.loop(place, Terms.range(Terms.ZERO, last)));
    }

    /** Whether the loops can be run where the numbers of a case are at their limits, and its lists are long. */
    private boolean isShort(List<Clause> clauses) {
        List<Clause> loops = clauses.stream()
                .filter(clause -> clause instanceof Clause.For || !PrintedValue.asks(clause.operand()))
                .toList();
        if (Traversal.expressions(loops).stream().anyMatch(PrintedValue::asks)) {
            return true;
        }
        if (large.isEmpty()) {
            CaseGenerator generator = new CaseGenerator(context.solver, 1);
            for (int length : LENGTHS) {
                Case drawn = context.attempt(
                        0,
                        LONGEST_LOOP,
                        () -> generator.sampleTypical(Collections.nCopies(
                                context.rules.givens().size(), new SampleScale(Long.MAX_VALUE, length))));
                Stream.ofNullable(drawn == null ? null : context.open(drawn)).forEach(large::add);
            }
        }
        Query count = context.game.query(Terms.length(Terms.collect(Terms.ZERO, loops)));
        return large.stream()
                .allMatch(analysis -> context.attempt(0, LONGEST_LOOP, () -> {
                            try {
                                return (Long) analysis.evaluate(count) <= LONGEST_LOOP / Ticks.STEP ? true : null;
                            } catch (QueryFault unguarded) {
                                return unguarded.mistake().kind().isSizeLimit() ? null : true;
                            }
                        })
                        != null);
    }

    /** A large constant's value, or 0. */
    private long constant(Expr expr) {
        Uses uses = Uses.of(expr);
        if (!Costs.isCheap(expr)
                || !uses.answers().isEmpty()
                || FreeVariables.of(expr).stream().anyMatch(read -> read.kind() != Variable.Kind.CONST)) {
            return 0;
        }
        long value = (Long) context.game
                .query(expr)
                .expressions()
                .evaluator(context.meter)
                .evaluate(expr, context.game.format().constants());
        return value > Short.MAX_VALUE ? value : 0;
    }

    private static List<Clause> with(List<Clause> clauses, Clause last) {
        return Terms.joined(clauses, List.of(last));
    }
}

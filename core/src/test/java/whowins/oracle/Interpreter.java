package whowins.oracle;

import static whowins.oracle.Plain.list;
import static whowins.oracle.Plain.truth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Walks the checked tree, over one array of globals. */
final class Interpreter {
    private static final int DEEPEST_CALL = 150;
    private static final long MOST_WORK = 300_000;
    private static final List<Builtin> COMPARING =
            List.of(Builtin.MIN, Builtin.MAX, Builtin.SORTED, Builtin.DISTINCT, Builtin.COUNT);

    final Object[] globals;
    final long mover;
    private final List<String> players;
    /** Gives an answer, for the case with some names replaced. */
    private final BiFunction<Answer, Map<Variable, Object>, Object> answers;

    /** Null outside a move's statements. */
    Draws draws;

    private Map<Variable, Object> locals = new HashMap<>();
    private int calls;
    private long work;

    Interpreter(
            List<String> players,
            Object[] globals,
            long mover,
            BiFunction<Answer, Map<Variable, Object>, Object> answers) {
        this.players = players;
        this.globals = globals;
        this.mover = mover;
        this.answers = answers;
    }

    /** The same names with the same values, to be changed apart from these. */
    Interpreter copy() {
        Interpreter copy = new Interpreter(players, globals.clone(), mover, answers);
        copy.locals.putAll(locals);
        return copy;
    }

    /** Everything that statements can change. */
    Object snapshot() {
        return List.of(Arrays.asList(globals.clone()), new HashMap<>(locals));
    }

    Object get(Variable variable) {
        return variable.slot() < 0 ? locals.get(variable) : globals[variable.slot()];
    }

    void set(Variable variable, Object value) {
        if (variable.slot() < 0) {
            locals.put(variable, value);
        } else {
            globals[variable.slot()] = value;
        }
    }

    void bind(Pattern pattern, Object value) {
        if (pattern instanceof Pattern.Tuple tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                bind(tuple.elements().get(i), list(value).get(i));
            }
        } else {
            set(((Pattern.Name) pattern).variable(), value);
        }
    }

    long number(Expr expr) {
        return (Long) value(expr);
    }

    boolean holds(Expr expr) {
        return number(expr) == 1;
    }

    String printed(Expr expr) {
        return Plain.printed(value(expr), expr.type(), players);
    }

    Object value(Expr expr) {
        Object value = byForm(expr);
        work += value instanceof List<?> elements ? elements.size() : 1;
        NoAnswer.tooHardUnless(work < MOST_WORK, "long work in one position or move");
        return value;
    }

    private Object byForm(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return Plain.of(literal.value(), literal.type());
        } else if (expr instanceof Expr.Read read) {
            return get(read.variable());
        } else if (expr instanceof Expr.Mover who) {
            return who.other() ? 1 - mover : mover;
        } else if (expr instanceof Expr.Compose compose) {
            return values(compose.elements());
        } else if (expr instanceof Expr.Format format) {
            return Plain.word(format.pieces().stream().map(this::printed).collect(Collectors.joining()));
        } else if (expr instanceof Expr.Range range) {
            return NaiveLibrary.range(number(range.low()), number(range.high()));
        } else if (expr instanceof Expr.Index index) {
            return NaiveLibrary.at(list(value(index.target())), number(index.index()));
        } else if (expr instanceof Expr.Slice slice) {
            List<Object> whole = list(value(slice.target()));
            long from = slice.from() == null ? 0 : number(slice.from());
            long to = slice.to() == null ? whole.size() - 1 : number(slice.to());
            return NaiveLibrary.range(from, to).stream()
                    .map(i -> NaiveLibrary.at(whole, (Long) i))
                    .toList();
        } else if (expr instanceof Expr.Arithmetic sum) {
            return sum.type() == Type.INT
                    ? (Object) NaiveLibrary.arithmetic(sum.operator(), number(sum.left()), number(sum.right()))
                    : NaiveFractions.arithmetic(sum.operator(), value(sum.left()), value(sum.right()));
        } else if (expr instanceof Expr.Compare chain) {
            return truth(compare(chain));
        } else if (expr instanceof Expr.Not not) {
            return truth(!holds(not.operand()));
        } else if (expr instanceof Expr.Logic logic) {
            return holds(logic.left()) == logic.and() ? value(logic.right()) : truth(!logic.and());
        } else if (expr instanceof Expr.Conditional choice) {
            return value(holds(choice.condition()) ? choice.then() : choice.otherwise());
        } else if (expr instanceof Expr.Let let) {
            bind(let.pattern(), value(let.value()));
            return value(let.body());
        } else if (expr instanceof Expr.Comprehension each) {
            List<Object> elements = new ArrayList<>();
            forEach(each.clauses(), () -> elements.add(value(each.element())));
            return elements;
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Library call) {
            return library(call);
        } else if (expr instanceof Expr.Chance chance) {
            return draws.draw(list(value(chance.source())));
        }
        Expr.Ask ask = (Expr.Ask) expr;
        Map<Variable, Object> replaced = new HashMap<>();
        for (int i = 0; i < ask.replaced().size(); i++) {
            replaced.put(ask.replaced().get(i), value(ask.values().get(i)));
        }
        return answers.apply(ask.answer(), replaced);
    }

    private List<Object> values(List<Expr> expressions) {
        return expressions.stream().map(this::value).toList();
    }

    /** Runs the body for each binding while it returns true, and tells whether it always did. */
    boolean forEach(List<Clause> clauses, BooleanSupplier body) {
        if (clauses.isEmpty()) {
            return body.getAsBoolean();
        }
        List<Clause> rest = clauses.subList(1, clauses.size());
        if (clauses.get(0) instanceof Clause.For loop) {
            for (Object element : list(value(loop.source()))) {
                bind(loop.pattern(), element);
                if (!forEach(rest, body)) {
                    return false;
                }
            }
            return true;
        }
        return !holds(((Clause.If) clauses.get(0)).condition()) || forEach(rest, body);
    }

    /** A bag's order means nothing, even in the middle of a move. */
    private Object content(Expr expr) {
        return Plain.settled(value(expr), expr.type());
    }

    private boolean compare(Expr.Compare chain) {
        Object left = content(chain.operands().get(0));
        for (int i = 0; i < chain.relations().size(); i++) {
            Object right = content(chain.operands().get(i + 1));
            boolean holds = switch (chain.relations().get(i)) {
                case EQUAL -> left.equals(right);
                case NOT_EQUAL -> !left.equals(right);
                case LESS -> Plain.compare(left, right) < 0;
                case LESS_OR_EQUAL -> Plain.compare(left, right) <= 0;
                case GREATER -> Plain.compare(left, right) > 0;
                case GREATER_OR_EQUAL -> Plain.compare(left, right) >= 0;
                case IN -> list(right).contains(left);
                case NOT_IN -> !list(right).contains(left);
            };
            if (!holds) {
                return false;
            }
            left = right;
        }
        return true;
    }

    private Object call(Expr.Call call) {
        List<Object> arguments = values(call.arguments());
        NoAnswer.tooHardUnless(++calls < DEEPEST_CALL, "deep recursion");
        Map<Variable, Object> callers = locals;
        locals = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            locals.put(call.function().parameters().get(i), arguments.get(i));
        }
        Object result = value(call.function().body());
        locals = callers;
        calls--;
        return result;
    }

    private Object library(Expr.Library call) {
        Expr first = call.arguments().get(0);
        boolean all = call.builtin() == Builtin.ALL;
        if ((all || call.builtin() == Builtin.ANY) && first instanceof Expr.Comprehension each) {
            return truth(forEach(each.clauses(), () -> holds(each.element()) == all) == all);
        } else if (call.builtin() == Builtin.CONVERT) {
            return NaiveFractions.converted(value(first), first.type(), call.type());
        } else if (call.builtin() == Builtin.ABS && call.type() == Type.FRACTION) {
            return NaiveFractions.abs(value(first));
        } else if (call.builtin() == Builtin.SUM && call.type() == Type.FRACTION) {
            return NaiveFractions.sum(list(value(first)));
        }
        boolean makesBag = call.type() instanceof Type.BagOf && call.builtin() != Builtin.LAST;
        if (makesBag || COMPARING.contains(call.builtin())) {
            List<Object> contents = call.arguments().stream().map(this::content).toList();
            return Plain.settled(NaiveLibrary.call(call.builtin(), contents), call.type());
        }
        return NaiveLibrary.call(call.builtin(), values(call.arguments()));
    }
}

package whowins.lang.syntax;

import static whowins.lang.syntax.OperatorTable.ARITHMETIC;
import static whowins.lang.syntax.OperatorTable.ATOM;
import static whowins.lang.syntax.OperatorTable.COMPARISON;
import static whowins.lang.syntax.OperatorTable.CONDITIONAL;
import static whowins.lang.syntax.OperatorTable.IFF;
import static whowins.lang.syntax.OperatorTable.NOT;
import static whowins.lang.syntax.OperatorTable.OR;
import static whowins.lang.syntax.OperatorTable.POWER;
import static whowins.lang.syntax.OperatorTable.RANGE;
import static whowins.lang.syntax.OperatorTable.SIGN;
import static whowins.lang.syntax.OperatorTable.WHERE;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;

/**
 * Prints a typed tree as one line of rules text that has the same value. Brackets appear where precedence needs them,
 * and otherwise only around a {@code where} or {@code iff} in a clause, and a {@code where} after a label. A local that
 * would hide another variable gets a numbered name. O(size * depth).
 */
public final class RulesPrinter implements Expr.Visitor<RulesPrinter.Printed> {
    /** Text whose outermost operator has this level in {@link OperatorTable}. */
    public record Printed(String text, int level) {}

    private final Map<Variable, String> names = new HashMap<>();

    private RulesPrinter() {}

    /** Throws {@link IllegalArgumentException} for an {@link Expr.Probe}, which has no text. */
    public static String print(Expr expr) {
        return new RulesPrinter().at(WHERE, expr);
    }

    /** The clauses of a comprehension or a move's head, such as {@code for x in xs if x > 0}. */
    public static String print(List<Clause> clauses) {
        return new RulesPrinter().clauses(clauses, Traversal.expressions(clauses));
    }

    @Override
    public Printed visit(Expr.Literal literal) {
        String text = ValueText.exact(literal.value(), literal.type());
        return new Printed(text, text.startsWith("-") ? SIGN : ATOM);
    }

    @Override
    public Printed visit(Expr.Read read) {
        return new Printed(name(read.variable()), ATOM);
    }

    @Override
    public Printed visit(Expr.Mover mover) {
        return new Printed(mover.other() ? "other" : "me", ATOM);
    }

    @Override
    public Printed visit(Expr.Compose compose) {
        String elements = commas(compose.elements());
        String text = compose.type() instanceof Type.TupleOf ? "(" + elements + ")" : "[" + elements + "]";
        return new Printed(compose.type() instanceof Type.BagOf ? "bag(" + text + ")" : text, ATOM);
    }

    @Override
    public Printed visit(Expr.Format format) {
        StringJoiner text = new StringJoiner("", "\"", "\"");
        for (Expr piece : format.pieces()) {
            String own = at(WHERE, piece);
            boolean isQuoted = piece instanceof Expr.Literal && piece.type().equals(Type.WORD);
            text.add(isQuoted ? own.substring(1, own.length() - 1) : "{" + own + "}");
        }
        return new Printed(text.toString(), ATOM);
    }

    @Override
    public Printed visit(Expr.Range range) {
        return new Printed(at(ARITHMETIC, range.low()) + ".." + at(ARITHMETIC, range.high()), RANGE);
    }

    @Override
    public Printed visit(Expr.Index index) {
        return new Printed(at(ATOM, index.target()) + "[" + at(WHERE, index.index()) + "]", ATOM);
    }

    @Override
    public Printed visit(Expr.Slice slice) {
        String from = slice.from() == null ? "" : at(ARITHMETIC, slice.from());
        String to = slice.to() == null ? "" : at(ARITHMETIC, slice.to());
        return new Printed(at(ATOM, slice.target()) + "[" + from + ".." + to + "]", ATOM);
    }

    @Override
    public Printed visit(Expr.Arithmetic step) {
        if (step.operator() == Expr.Operator.POWER) {
            return new Printed(at(ATOM, step.left()) + " ** " + at(SIGN, step.right()), POWER);
        } else if (step.operator() == Expr.Operator.SUBTRACT
                && step.left() instanceof Expr.Literal zero
                && zero.value().equals(0L)) {
            return new Printed("-" + at(SIGN, step.right()), SIGN);
        }
        return infix(step, step.operator().symbol);
    }

    @Override
    public Printed visit(Expr.Compare chain) {
        List<Printed> operands = chain.operands().stream()
                .<Printed>map(each -> each.accept(this))
                .toList();
        if (chain.relations().equals(List.of(Expr.Relation.EQUAL))
                && chain.operands().get(0).type() == Type.BOOL
                && operands.stream().anyMatch(each -> each.level() < RANGE)) {
            return new Printed(at(IFF, operands.get(0)) + " iff " + at(CONDITIONAL, operands.get(1)), IFF);
        }
        StringJoiner text = new StringJoiner(" ").add(at(RANGE, operands.get(0)));
        for (int i = 1; i < operands.size(); i++) {
            text.add(chain.relations().get(i - 1).symbol).add(at(RANGE, operands.get(i)));
        }
        return new Printed(text.toString(), COMPARISON);
    }

    @Override
    public Printed visit(Expr.Not not) {
        return new Printed("not " + at(NOT, not.operand()), NOT);
    }

    @Override
    public Printed visit(Expr.Logic logic) {
        return infix(logic, logic.and() ? "and" : "or");
    }

    @Override
    public Printed visit(Expr.Conditional choice) {
        String first = at(OR, choice.then()) + " if " + at(OR, choice.condition());
        return new Printed(first + " else " + at(CONDITIONAL, choice.otherwise()), CONDITIONAL);
    }

    @Override
    public Printed visit(Expr.Let let) {
        String binding = declare(let.pattern(), List.of(let.body())) + " = " + at(IFF, let.value());
        return new Printed(at(WHERE, let.body()) + " where " + binding, WHERE);
    }

    @Override
    public Printed visit(Expr.Comprehension comprehension) {
        return new Printed("[" + generator(comprehension) + "]", ATOM);
    }

    @Override
    public Printed visit(Expr.Call call) {
        return new Printed(call.function().name() + "(" + commas(call.arguments()) + ")", ATOM);
    }

    @Override
    public Printed visit(Expr.Library call) {
        Expr first = call.arguments().get(0);
        return switch (call.builtin()) {
            case CONCAT -> infix(call, "+");
            case REMOVE -> infix(call, "-");
            case REPEAT -> infix(call, "*");
            case CONVERT -> first.accept(this);
            case MIN, MAX, GCD, LCM ->
                call(
                        call.builtin(),
                        first instanceof Expr.Compose several
                                        && several.elements().size() > 1
                                ? several.elements()
                                : call.arguments());
            default -> call(call.builtin(), call.arguments());
        };
    }

    @Override
    public Printed visit(Expr.Chance draw) {
        return new Printed("chance(" + at(WHERE, draw.source()) + ")", ATOM);
    }

    @Override
    public Printed visit(Expr.Ask ask) {
        StringJoiner labelled = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (int i = 0; i < ask.values().size(); i++) {
            labelled.add(
                    ask.replaced().get(i).name() + " = " + at(IFF, ask.values().get(i)));
        }
        return new Printed(ask.answer().name().toLowerCase(Locale.ROOT) + labelled, ATOM);
    }

    @Override
    public Printed visit(Expr.Probe probe) {
        throw new IllegalArgumentException("a probe cannot be written in the rules");
    }

    /** As a call, for those who work on a transformation. The rules have no such function. */
    @Override
    public Printed visit(Expr.Intrinsic call) {
        return new Printed(call.primitive() + "(" + commas(call.arguments()) + ")", ATOM);
    }

    private String at(int level, Expr expr) {
        return at(level, expr.accept(this));
    }

    private static String at(int level, Printed printed) {
        return printed.level() < level ? "(" + printed.text() + ")" : printed.text();
    }

    /** A left-associative operator. */
    private Printed infix(Expr expr, String symbol) {
        int level = OperatorTable.level(symbol);
        List<Expr> sides = Traversal.children(expr);
        return new Printed(at(level, sides.get(0)) + " " + symbol + " " + at(level + 1, sides.get(1)), level);
    }

    private Printed call(Builtin builtin, List<Expr> arguments) {
        String inside = arguments.size() == 1 && arguments.get(0) instanceof Expr.Comprehension each
                ? generator(each)
                : commas(arguments);
        return new Printed(builtin.name().toLowerCase(Locale.ROOT) + "(" + inside + ")", ATOM);
    }

    private String commas(List<Expr> expressions) {
        return expressions.stream().map(each -> at(WHERE, each)).collect(Collectors.joining(", "));
    }

    private String generator(Expr.Comprehension comprehension) {
        String clauses = clauses(comprehension.clauses(), Traversal.children(comprehension));
        return at(WHERE, comprehension.element()) + " " + clauses;
    }

    /** @param operands the operand of each clause, and then whatever else is in their scope */
    private String clauses(List<Clause> clauses, List<Expr> operands) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < clauses.size(); i++) {
            List<Expr> scope = operands.subList(i + 1, operands.size());
            clauses.get(i)
                    .match(loop -> text.add("for " + declare(loop.pattern(), scope) + " in"), test -> text.add("if"));
            text.add(at(OR, operands.get(i)));
        }
        return text.toString();
    }

    /** Names the pattern's variables so that they hide nothing that is read in their scope. */
    private String declare(Pattern pattern, List<Expr> scope) {
        for (Variable variable : pattern.variables()) {
            String name = variable.name();
            for (int number = 2; isRead(name, variable, scope) || (number > 2 && isIn(name, pattern)); number++) {
                name = variable.name() + number;
            }
            names.put(variable, name);
        }
        return text(pattern);
    }

    private boolean isRead(String name, Variable except, List<Expr> scope) {
        Predicate<Expr> clashes = expr -> expr instanceof Expr.Read read
                && !read.is(except)
                && name(read.variable()).equals(name);
        return scope.stream().anyMatch(expr -> Traversal.any(expr, clashes));
    }

    private boolean isIn(String name, Pattern pattern) {
        return pattern.variables().stream().map(this::name).anyMatch(name::equals);
    }

    private String text(Pattern pattern) {
        StringBuilder text = new StringBuilder();
        pattern.match(
                name -> text.append(name(name.variable())),
                tuple -> text.append(
                        tuple.elements().stream().map(this::text).collect(Collectors.joining(", ", "(", ")"))));
        return text.toString();
    }

    private String name(Variable variable) {
        return names.getOrDefault(variable, variable.name());
    }
}

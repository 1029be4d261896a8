package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import whowins.export.imperative.CodeVariable.Storage;

/** Appends statements to the innermost open block. It drops those that cannot be reached, which Java refuses. */
public final class CodeBuilder {
    private List<CodeStmt> block = new ArrayList<>();

    /** The statements that the writer adds, which stay out of the current block. */
    public List<CodeStmt> capture(Runnable writer) {
        List<CodeStmt> outer = block;
        block = new ArrayList<>();
        writer.run();
        List<CodeStmt> inner = block;
        block = outer;
        return inner;
    }

    public void add(CodeStmt stmt) {
        if (!CodeWalk.completes(block)) {
            return;
        }
        if (stmt instanceof CodeStmt.Write more
                && !block.isEmpty()
                && block.get(block.size() - 1) instanceof CodeStmt.Write begun) {
            List<CodeExpr> pieces = new ArrayList<>(begun.operands());
            pieces.addAll(more.operands());
            block.set(block.size() - 1, new CodeStmt.Write(pieces));
        } else {
            block.add(stmt);
        }
    }

    public void addAll(List<CodeStmt> statements) {
        statements.forEach(this::add);
    }

    public CodeExpr declare(CodeVariable variable, CodeExpr value) {
        add(new CodeStmt.Declare(variable, Code.converted(value, variable.type)));
        return variable.read();
    }

    /** A local that may be assigned. */
    public CodeExpr variable(String name, CodeExpr initial) {
        return declare(new CodeVariable(name, CodeType.widened(initial.type()), Storage.OWN), initial);
    }

    /** The value as it is now, whatever is assigned later. */
    public CodeExpr snapshot(String name, CodeExpr value) {
        return value.operands().isEmpty() && Code.isAtom(value) && !isVariable(value)
                ? value
                : named(name, value, Storage.OWN);
    }

    /** A name for the value, for as long as nothing that it reads is assigned. It copies no list. */
    public CodeExpr view(String name, CodeExpr value) {
        return named(name, value, Code.isPlace(value) ? Storage.VIEW : Storage.OWN);
    }

    /** The same, or the value itself if that is as good. */
    public CodeExpr hold(String name, CodeExpr value) {
        return Code.isAtom(value) ? value : view(name, value);
    }

    private static boolean isVariable(CodeExpr value) {
        return value instanceof CodeExpr.Name name && name.variable().storage != Storage.CONSTANT;
    }

    private CodeExpr named(String name, CodeExpr value, Storage storage) {
        CodeVariable variable = new CodeVariable(name, CodeType.widened(value.type()), storage);
        variable.range = Interval.of(value);
        return declare(variable, value);
    }

    /** Nothing, where the place is an {@linkplain CodeType.Struct#absent absent field}. */
    public void assign(CodeExpr place, CodeExpr value) {
        if (!place.equals(Code.zero(place.type())) && !(place.equals(value) && Code.isPure(value))) {
            add(new CodeStmt.Assign(place, Code.converted(value, place.type())));
        }
    }

    /** Evaluates it for its effect, or to see whether it fails. */
    public void run(CodeExpr expr) {
        if (expr instanceof CodeExpr.Call && !Code.isPure(expr) && expr.type() == VOID) {
            add(new CodeStmt.Run(expr));
        } else {
            view("ignored", expr);
        }
    }

    public void write(CodeExpr piece) {
        add(new CodeStmt.Write(List.of(piece)));
    }

    public void when(CodeExpr condition, Runnable then) {
        when(condition, then, () -> {});
    }

    public void when(CodeExpr condition, Runnable then, Runnable otherwise) {
        if (condition instanceof CodeExpr.BoolLiteral literal) {
            (literal.value() ? then : otherwise).run();
            return;
        }
        List<CodeStmt> yes = capture(then);
        List<CodeStmt> no = capture(otherwise);
        if (no.isEmpty()
                && yes.size() == 1
                && yes.get(0) instanceof CodeStmt.If inner
                && inner.otherwise().isEmpty()) {
            add(new CodeStmt.If(Code.and(condition, inner.condition()), inner.then(), no));
        } else if (!yes.isEmpty()) {
            add(new CodeStmt.If(condition, yes, no));
        } else if (!no.isEmpty() || !Code.isPure(condition)) {
            add(new CodeStmt.If(Code.not(condition), no, yes));
        }
    }

    public void loop(CodeExpr condition, Runnable body) {
        if (!condition.equals(Code.FALSE)) {
            add(new CodeStmt.While(condition, capture(body)));
        }
    }

    /** Counts up to {@code to} inclusive, which is evaluated in each round and must be less than the greatest int. */
    public void count(String name, CodeExpr from, CodeExpr to, Consumer<CodeExpr> body) {
        count(name, from, to, counter -> Code.plus(counter, Code.ONE), body);
    }

    public void count(String name, CodeExpr from, CodeExpr to, UnaryOperator<CodeExpr> next, Consumer<CodeExpr> body) {
        CodeVariable counter = new CodeVariable(name, INT, Storage.OWN);
        CodeExpr condition = to instanceof CodeExpr.Binary end
                        && end.operator() == CodeExpr.Operator.SUBTRACT
                        && end.right().equals(Code.ONE)
                ? Code.less(counter.read(), end.left())
                : Code.atMost(counter.read(), to);
        CodeExpr following = next.apply(counter.read());
        long least = Interval.of(from).low();
        counter.range = new Interval(least, Math.max(least, Interval.of(to).high()));
        add(new CodeStmt.Count(counter, from, condition, following, capture(() -> body.accept(counter.read()))));
    }

    public void each(String name, CodeExpr list, Consumer<CodeExpr> body) {
        CodeExpr stored = hold(name + "List", list);
        CodeVariable element = new CodeVariable(name, CodeType.widened(CodeType.elementOf(list.type())), Storage.VIEW);
        element.range = Interval.of(stored);
        add(new CodeStmt.Each(element, stored, capture(() -> body.accept(element.read()))));
    }

    public void attempt(Runnable body, Runnable handler) {
        add(new CodeStmt.Try(capture(body), capture(handler)));
    }

    public void give(CodeExpr result) {
        add(new CodeStmt.Return(List.of(result)));
    }

    public void leave() {
        add(new CodeStmt.Return(List.of()));
    }

    public void stop() {
        add(new CodeStmt.Break());
    }

    public void fail(String reason) {
        add(new CodeStmt.Fail(reason));
    }

    public void comment(String text) {
        add(new CodeStmt.Comment(text));
    }
}

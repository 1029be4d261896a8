package whowins.formula.policy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.formula.FormulaContext;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.TermKey;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/** Writes the play of a greedy policy as one recursive {@code def}, whose parameters are the position. */
final class PlayoutText {
    private static final Set<Primitive> WRITABLE = EnumSet.of(Primitive.WITH, Primitive.SPLICE, Primitive.CHECK);

    private final FormulaContext context;
    private final TransitionSystem system;
    private final BiFunction<Integer, Integer, Expr> keys;
    private final Variable mover;
    private final Expr firstMoves;

    /** @param keys of a line for a player */
    PlayoutText(FormulaContext context, TransitionSystem system, BiFunction<Integer, Integer, Expr> keys) {
        this.context = context;
        this.system = system;
        this.keys = keys;
        mover = Terms.local(context.names.fresh("mover"), Type.PLAYER);
        firstMoves = Terms.equal(mover.read(), Terms.scalar(Values.FIRST, Type.PLAYER));
    }

    /** A function that is still called would read the start of the case, and not the parameters. */
    static boolean canWrite(TransitionSystem system) {
        return system.transitions().stream().allMatch(path -> path.opaque().isEmpty())
                && Traversal.reachable(system.expressions()).stream()
                        .noneMatch(node -> (node instanceof Expr.Intrinsic call && !WRITABLE.contains(call.primitive()))
                                || (node instanceof Expr.Call
                                        && FreeVariables.readsAny(
                                                node, Terms.joined(system.state(), List.of(Variable.MOVER)))));
    }

    /** The call for the start of a case. */
    Phrase call() {
        List<Variable> parameters = Terms.joined(system.state(), List.of(mover));
        UserFunction play = new UserFunction(
                context.names.fresh("play"), parameters, system.stuck().type());
        Expr body = moves(play);
        for (int i = system.ends().size() - 1; i >= 0; i--) {
            Rules.End end = system.ends().get(i);
            body = Terms.choose(end.condition(), end.result().value(), body);
        }
        Expr written = withoutIntrinsics(Terms.replacing(
                body, node -> !(node instanceof Expr.Mover named) ? null : named.other() ? opponent() : mover.read()));
        String names = IntStream.range(0, parameters.size())
                .mapToObj(i -> parameters.get(i).name())
                .collect(Collectors.joining(", "));
        Phrase list = Phrase.verbatim(Level.ATOM, names);
        Phrase start = Phrase.verbatim(
                Level.ATOM, names.substring(0, names.length() - mover.name().length()));
        return new Phrase.Definition("play", list, Phrase.written(written))
                .call("_self(@0@1)", start, Phrase.written(context.rules.starts()));
    }

    /** Lists the key of each move with its path, and follows the first move that has the largest. */
    private Expr moves(UserFunction play) {
        List<Transition> paths = system.transitions();
        Expr options = IntStream.range(0, paths.size())
                .<Expr>mapToObj(i ->
                        Terms.collect(Terms.tupleOf(List.of(key(paths.get(i)), Terms.number(-i))), loops(paths.get(i))))
                .reduce(Terms::concat)
                .orElseThrow();
        Variable all = Terms.local("options", options.type());
        Variable top = Terms.local("top", options.type().at(0));
        Expr next = follow(paths.get(paths.size() - 1), top, play);
        for (int i = paths.size() - 2; i >= 0; i--) {
            next = Terms.choose(
                    Terms.equal(Terms.component(top.read(), 1), Terms.number(-i)),
                    follow(paths.get(i), top, play),
                    next);
        }
        return Terms.where(
                all,
                options,
                Terms.choose(
                        Terms.equal(Terms.length(all.read()), Terms.ZERO),
                        system.stuck(),
                        Terms.where(top, Terms.library(Builtin.MAX, top.type(), all.read()), next)));
    }

    private Expr follow(Transition path, Variable top, UserFunction play) {
        List<Expr> after =
                new ArrayList<>(system.state().stream().map(path::after).toList());
        after.add(path.again() ? mover.read() : opponent());
        Expr rest = new Expr.Call(play, after, play.result(), Terms.NOWHERE);
        Expr result = Terms.isLiteral(path.gain(), 0)
                ? rest
                : Terms.plus(Terms.choose(firstMoves, path.gain(), Terms.minus(Terms.ZERO, path.gain())), rest);
        List<Pattern> names = FreeVariables.boundBy(path.head()).stream()
                .<Pattern>map(Pattern.Name::new)
                .toList();
        if (names.isEmpty()) {
            return result;
        }
        Pattern pattern = names.size() == 1 ? names.get(0) : new Pattern.Tuple(names);
        Clause isTop = new Clause.If(Terms.equal(key(path), Terms.component(top.read(), 0)));
        Expr chosen =
                Terms.at(Terms.collect(Terms.valueOf(pattern), Terms.joined(loops(path), List.of(isTop))), Terms.ZERO);
        return new Expr.Let(pattern, chosen, result, result.type(), Terms.NOWHERE);
    }

    /** A comprehension must start with a loop. */
    private static List<Clause> loops(Transition path) {
        return !path.head().isEmpty() && path.head().get(0) instanceof Clause.For
                ? path.head()
                : Terms.joined(
                        List.of(Terms.naming(new Pattern.Name(Terms.local("once", Type.INT)), Terms.ZERO)),
                        path.head());
    }

    private Expr key(Transition path) {
        int line = context.rules.moves().stream()
                .map(Rules.Move::span)
                .toList()
                .indexOf(path.origin().span());
        Expr first = keys.apply(line, (int) Values.FIRST);
        Expr second = keys.apply(line, (int) Values.SECOND);
        return TermKey.of(first).equals(TermKey.of(second)) ? first : Terms.choose(firstMoves, first, second);
    }

    private Expr opponent() {
        return Terms.choose(
                firstMoves, Terms.scalar(Values.SECOND, Type.PLAYER), Terms.scalar(Values.FIRST, Type.PLAYER));
    }

    /** Writes an assignment to an element or a slice by slices. */
    private static Expr withoutIntrinsics(Expr expr) {
        return Terms.replacing(expr, node -> {
            if (!(node instanceof Expr.Intrinsic call)) {
                return null;
            }
            List<Expr> operands = call.arguments().stream()
                    .map(PlayoutText::withoutIntrinsics)
                    .toList();
            Expr last = operands.get(operands.size() - 1);
            if (call.primitive() == Primitive.CHECK) {
                return last;
            }
            Expr list = operands.get(0);
            Type type = new Type.ListOf(list.type().at(0));
            Expr from = Terms.asInt(operands.get(1));
            boolean isElement = call.primitive() == Primitive.WITH;
            Expr resume = isElement ? Terms.plus(from, 1) : Terms.greatest(from, Terms.plus(operands.get(2), 1));
            return Terms.concat(
                    Terms.concat(
                            new Expr.Slice(list, null, Terms.minus(from, Terms.ONE), type, Terms.NOWHERE),
                            isElement ? Terms.listOf(last.type(), List.of(last)) : last),
                    new Expr.Slice(list, resume, null, type, Terms.NOWHERE));
        });
    }
}

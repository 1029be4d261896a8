package whowins.lang.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.Keywords;
import whowins.lang.syntax.MistakeLog;

/**
 * Builds typed expressions from the syntax tree, once inference has finished. A faulty node becomes a literal, so that
 * what is around it can still be checked.
 *
 * @param hoisted nodes that are evaluated earlier, each with the expression that reads its value
 */
record ExprBuilder(
        MistakeLog log,
        InferredTypes inferred,
        Map<FunctionInstance, UserFunction> functions,
        Deque<FunctionInstance> bodiless,
        IdentityHashMap<ExprSyntax, Expr> hoisted) {
    ExprBuilder(MistakeLog log, InferredTypes inferred) {
        this(log, inferred, new HashMap<>(), new ArrayDeque<>(), new IdentityHashMap<>());
    }

    /** Gives a body to every function that was called so far, and to those that they call. */
    void defineFunctions() {
        while (!bodiless.isEmpty()) {
            FunctionInstance instance = bodiless.remove();
            function(instance)
                    .define(new ExprBuilder(log, instance.inferred, functions, bodiless, new IdentityHashMap<>())
                            .expr(instance.def.body()));
        }
    }

    private UserFunction function(FunctionInstance instance) {
        UserFunction function = functions.get(instance);
        if (function == null) {
            List<Variable> parameters = new ArrayList<>();
            for (ExprSyntax parameter : instance.def.parameters()) {
                parameters.add(instance.inferred.symbol(parameter).variable());
            }
            function = new UserFunction(instance.def.name().text(), List.copyOf(parameters), instance.result.type());
            functions.put(instance, function);
            bodiless.add(instance);
        }
        return function;
    }

    Expr expr(ExprSyntax node) {
        if (hoisted.containsKey(node)) {
            return hoisted.get(node);
        }
        Expr built = asWritten(node);
        if (inferred.readAsLists.contains(node)) {
            built = new Expr.Slice(
                    built,
                    null,
                    null,
                    TypeTerm.list(inferred.term(node).element()).type(),
                    node.span());
        }
        TypeTerm converted = inferred.conversions.get(node);
        return converted == null
                ? built
                : new Expr.Library(Builtin.CONVERT, List.of(built), converted.type(), node.span());
    }

    /** Without the conversions that its place calls for. */
    Expr asWritten(ExprSyntax node) {
        Span span = node.span();
        if (inferred.isFaulty(node)) {
            return new Expr.Literal(0L, Type.INT, span);
        }
        Unifier.measure(inferred.term(node), span);
        Type type = inferred.term(node).type();
        if (node instanceof ExprSyntax.Int number) {
            return new Expr.Literal(number.value(), type, span);
        } else if (node instanceof ExprSyntax.Letter letter) {
            return new Expr.Literal((long) letter.codePoint(), type, span);
        } else if (node instanceof ExprSyntax.Word word) {
            return new Expr.Literal(Values.word(word.text()), type, span);
        } else if (node instanceof ExprSyntax.Name name) {
            return name(name, type);
        } else if (node instanceof ExprSyntax.Binary binary) {
            return binary(binary.operator(), expr(binary.left()), expr(binary.right()), type, span);
        } else if (node instanceof ExprSyntax.Index index) {
            return new Expr.Index(expr(index.target()), expr(index.index()), type, span);
        } else if (node instanceof ExprSyntax.Range range) {
            return new Expr.Range(expr(range.low()), expr(Objects.requireNonNull(range.high())), type, span);
        } else if (node instanceof ExprSyntax.Slice slice) {
            return new Expr.Slice(expr(slice.target()), optional(slice.from()), optional(slice.to()), type, span);
        } else if (node instanceof ExprSyntax.Compare compare) {
            return compare(compare, type);
        } else if (node instanceof ExprSyntax.Call call) {
            return call(call, type);
        } else if (node instanceof ExprSyntax.Listing listing) {
            return compose(exprs(listing.elements()), type, span);
        } else if (node instanceof ExprSyntax.Tuple tuple) {
            return compose(exprs(tuple.elements()), type, span);
        } else if (node instanceof ExprSyntax.Format format) {
            return new Expr.Format(exprs(format.pieces()), type, span);
        } else if (node instanceof ExprSyntax.Not not) {
            return new Expr.Not(expr(not.operand()), type, span);
        } else if (node instanceof ExprSyntax.Logic logic) {
            return logic(logic.connective(), expr(logic.left()), expr(logic.right()), span);
        } else if (node instanceof ExprSyntax.Conditional choice) {
            return new Expr.Conditional(
                    expr(choice.condition()), expr(choice.then()), expr(choice.otherwise()), type, span);
        } else if (node instanceof ExprSyntax.Where where) {
            return new Expr.Let(pattern(where.pattern()), expr(where.value()), expr(where.body()), type, span);
        }
        ExprSyntax.Comprehension comprehension = (ExprSyntax.Comprehension) node;
        return new Expr.Comprehension(clauses(comprehension.steps()), expr(comprehension.element()), type, span);
    }

    @Nullable
    Expr optional(@Nullable ExprSyntax node) {
        return node == null ? null : expr(node);
    }

    List<Expr> exprs(List<ExprSyntax> nodes) {
        List<Expr> built = new ArrayList<>();
        for (ExprSyntax node : nodes) {
            built.add(expr(node));
        }
        return List.copyOf(built);
    }

    /** A list or tuple of literals is one literal, so that a long table needs no code. */
    static Expr compose(List<Expr> elements, Type type, Span span) {
        Object[] nested = new Object[elements.size()];
        long[] flat = new long[elements.size()];
        for (int i = 0; i < nested.length; i++) {
            if (!(elements.get(i) instanceof Expr.Literal literal)) {
                return new Expr.Compose(elements, type, span);
            }
            nested[i] = literal.value();
            flat[i] = literal.value() instanceof Long scalar ? scalar : 0;
        }
        return new Expr.Literal(type.isFlat() ? flat : nested, type, span);
    }

    private Expr name(ExprSyntax.Name name, Type type) {
        String text = name.text();
        Answer answer = inferred.answers.get(name);
        if (answer != null) {
            return new Expr.Ask(answer, List.of(), List.of(), type, name.span());
        } else if (text.equals("me") || text.equals("other")) {
            return new Expr.Mover(text.equals("other"), type, name.span());
        }
        if (text.equals(Keywords.INFINITY) && !inferred.symbols.containsKey(name)) {
            return new Expr.Literal(Values.INFINITY, type, name.span());
        }
        long constant = Math.max(Keywords.BOOLS.indexOf(text), Keywords.PLAYERS.indexOf(text));
        return constant >= 0
                ? new Expr.Literal(constant, type, name.span())
                : new Expr.Read(inferred.symbol(name).variable(), type, name.span());
    }

    private Expr compare(ExprSyntax.Compare compare, Type type) {
        List<Expr> operands = exprs(compare.operands());
        for (int i = 0; i < compare.relations().size(); i++) {
            Expr.Relation relation = compare.relations().get(i);
            if (relation != Expr.Relation.EQUAL
                    && relation != Expr.Relation.NOT_EQUAL
                    && !relation.isMembership()
                    && operands.get(i).type() != Type.GAME) {
                requireTotalOrder(operands.get(i).type(), compare.span());
            }
        }
        return new Expr.Compare(operands, List.copyOf(compare.relations()), type, compare.span());
    }

    private void requireTotalOrder(Type type, Span span) {
        if (Type.holdsGame(type)) {
            log.report(
                    Mistake.inRules(
                            span,
                            "game values are only partly ordered, so several have no least, greatest or dictionary order. Compare them two at a time"));
        }
    }

    private static Expr binary(Operator operator, Expr left, Expr right, Type type, Span span) {
        if (type == Type.GAME && left.type() == Type.INT) {
            return new Expr.Arithmetic(operator, right, left, type, span);
        } else if (type instanceof Type.Atom) {
            return new Expr.Arithmetic(operator, left, right, type, span);
        }
        Builtin builtin = operator == Operator.ADD
                ? Builtin.CONCAT
                : operator == Operator.SUBTRACT ? Builtin.REMOVE : Builtin.REPEAT;
        return new Expr.Library(
                builtin, left.type() == Type.INT ? List.of(right, left) : List.of(left, right), type, span);
    }

    private static Expr logic(ExprSyntax.Connective connective, Expr left, Expr right, Span span) {
        return connective == ExprSyntax.Connective.IFF
                ? new Expr.Compare(List.of(left, right), List.of(Expr.Relation.EQUAL), Type.BOOL, span)
                : new Expr.Logic(connective == ExprSyntax.Connective.AND, left, right, Type.BOOL, span);
    }

    private Expr call(ExprSyntax.Call call, Type type) {
        List<Expr> arguments = exprs(call.arguments());
        FunctionInstance instance = inferred.calls.get(call);
        if (instance != null) {
            return new Expr.Call(function(instance), arguments, type, call.span());
        }
        Answer answer = inferred.answers.get(call);
        if (answer != null) {
            List<Variable> replaced = new ArrayList<>();
            for (ExprSyntax label : call.labels()) {
                replaced.add(inferred.symbol(label).variable());
            }
            return new Expr.Ask(answer, List.copyOf(replaced), arguments, type, call.span());
        }
        if (call.function().text().equals(BuiltinSignatures.CHANCE)) {
            return new Expr.Chance(arguments.get(0), type, call.span());
        }
        Builtin builtin =
                Objects.requireNonNull(BuiltinSignatures.named(call.function().text()));
        if (builtin == Builtin.MIN || builtin == Builtin.MAX || builtin == Builtin.SORTED) {
            requireTotalOrder(type, call.span());
        }
        if (BuiltinSignatures.gathers(builtin, call)) {
            arguments = List.of(new Expr.Compose(arguments, new Type.ListOf(type), call.span()));
        } else if (builtin == Builtin.JOIN) {
            arguments = List.of(asWords(arguments.get(0)), asWord(arguments.get(1)));
        }
        return new Expr.Library(builtin, arguments, type, call.span());
    }

    /** The value as it prints. */
    private static Expr asWord(Expr value) {
        return value.type().equals(Type.WORD) ? value : new Expr.Format(List.of(value), Type.WORD, value.span());
    }

    private static Expr asWords(Expr list) {
        Variable element = Variable.local("element", list.type().at(0), list.span());
        List<Clause> loop = List.of(new Clause.For(new Pattern.Name(element), list));
        return element.type().equals(Type.WORD)
                ? list
                : new Expr.Comprehension(loop, asWord(element.read()), new Type.ListOf(Type.WORD), list.span());
    }

    Pattern pattern(ExprSyntax pattern) {
        if (pattern instanceof ExprSyntax.Tuple tuple) {
            return new Pattern.Tuple(
                    tuple.elements().stream().map(this::pattern).toList());
        }
        return new Pattern.Name(inferred.symbol(pattern).variable());
    }

    List<Clause> clauses(List<ExprSyntax.Step> steps) {
        List<Clause> clauses = new ArrayList<>();
        for (ExprSyntax.Step step : steps) {
            Expr operand = expr(step.operand());
            clauses.add(
                    step.pattern() == null ? new Clause.If(operand) : new Clause.For(pattern(step.pattern()), operand));
        }
        return List.copyOf(clauses);
    }
}

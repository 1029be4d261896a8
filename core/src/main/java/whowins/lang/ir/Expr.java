package whowins.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;

/** A type-checked expression. Operands are evaluated left to right. Each local is declared by one node. */
public sealed interface Expr {
    Type type();

    Span span();

    /** Whether this expression is just the name of that variable. */
    default boolean is(Variable variable) {
        return this instanceof Read read && read.variable() == variable;
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that javac finds every pass that a new kind of expression must be added to. */
    interface Visitor<R> {
        R visit(Literal node);

        R visit(Read node);

        R visit(Mover node);

        R visit(Compose node);

        R visit(Format node);

        R visit(Range node);

        R visit(Index node);

        R visit(Slice node);

        R visit(Arithmetic node);

        R visit(Compare node);

        R visit(Not node);

        R visit(Logic node);

        R visit(Conditional node);

        R visit(Let node);

        R visit(Comprehension node);

        R visit(Call node);

        R visit(Library node);

        R visit(Chance node);

        R visit(Ask node);

        R visit(Probe node);

        R visit(Intrinsic node);
    }

    /** A value known without running anything, in the form that {@link Values} describes. */
    record Literal(Object value, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Read(Variable variable, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** {@code me}, or {@code other}. */
    record Mover(boolean other, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A list or a tuple, by its type, written element by element. */
    record Compose(List<Expr> elements, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** String interpolation: the pieces, each as it prints, concatenated. */
    record Format(List<Expr> pieces, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** An inclusive range of ints or of letters. */
    record Range(Expr low, Expr high, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** An element of a list or bag, at an int or a player; or of a tuple, at a {@link Literal} in range. */
    record Index(Expr target, Expr index, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** An inclusive slice. It is empty when {@code to < from}; otherwise both must be indices of the target. */
    record Slice(Expr target, @Nullable Expr from, @Nullable Expr to, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Two ints to an int, or two fractions to a fraction. A negation is a subtraction from 0, and may be of an infinity. */
    record Arithmetic(Operator operator, Expr left, Expr right, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /**
     * A chain with one more operand than relations. Neighbours have one type, except that the right side of {@code in}
     * is a list or bag of the left side's type. {@code iff} is {@link Relation#EQUAL}.
     */
    record Compare(List<Expr> operands, List<Relation> relations, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Not(Expr operand, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** {@code and}, or {@code or}; the right side is evaluated only when it decides. */
    record Logic(boolean and, Expr left, Expr right, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Conditional(Expr condition, Expr then, Expr otherwise, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** One binding of a {@code where}. */
    record Let(Pattern pattern, Expr value, Expr body, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A list comprehension or a generator. Directly under {@code any} or {@code all} it stops once that is decided. */
    record Comprehension(List<Clause> clauses, Expr element, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Call(UserFunction function, List<Expr> arguments, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** A library function, or an operator on lists and bags. */
    record Library(Builtin builtin, List<Expr> arguments, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** One element of a list or bag, drawn anew at each evaluation. So no pass may copy, fold or drop it. */
    record Chance(Expr source, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /**
     * A query about the solved case, with givens, vars or {@link Variable#STARTER} {@code replaced} by the {@code
     * values}.
     */
    record Ask(Answer answer, List<Variable> replaced, List<Expr> values, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Instrumentation, which has no syntax. Its value is what the observer returns for the operands' values. */
    record Probe(Observer observer, List<Expr> operands, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** An operation that has no syntax, and that only a transformation of the rules introduces. */
    record Intrinsic(Primitive primitive, List<Expr> arguments, Type type, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    @FunctionalInterface
    interface Observer {
        Object observe(Object[] operands);
    }

    enum Operator {
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        DIVIDE("/"),
        REMAINDER("%"),
        POWER("**"),
        AND("&"),
        OR("|"),
        XOR("^"),
        SHIFT_LEFT("<<"),
        SHIFT_RIGHT(">>");

        public final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }
    }

    enum Relation {
        EQUAL("=="),
        NOT_EQUAL("!="),
        LESS("<"),
        LESS_OR_EQUAL("<="),
        GREATER(">"),
        GREATER_OR_EQUAL(">="),
        IN("in"),
        NOT_IN("not in");

        public final String symbol;

        Relation(String symbol) {
            this.symbol = symbol;
        }

        /** Whether it holds of two values that compare as the sign of {@code order} says. Not for membership. */
        public boolean holds(int order) {
            return switch (this) {
                case EQUAL -> order == 0;
                case NOT_EQUAL -> order != 0;
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
                case IN, NOT_IN -> throw new IllegalStateException("membership is no order");
            };
        }

        public boolean isMembership() {
            return this == IN || this == NOT_IN;
        }
    }
}

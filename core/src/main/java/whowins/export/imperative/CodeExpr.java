package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.TEXT;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression of an exported program. Its operators check nothing, and its operands may be evaluated in any order. */
public sealed interface CodeExpr {
    CodeType type();

    default List<CodeExpr> operands() {
        return List.of();
    }

    /** One that is a letter is printed as a character. */
    record IntLiteral(long value, boolean isLetter) implements CodeExpr {
        @Override
        public CodeType type() {
            return INT;
        }
    }

    record BoolLiteral(boolean value) implements CodeExpr {
        @Override
        public CodeType type() {
            return BOOL;
        }
    }

    record TextLiteral(String value) implements CodeExpr {
        @Override
        public CodeType type() {
            return TEXT;
        }
    }

    record Name(CodeVariable variable) implements CodeExpr {
        @Override
        public CodeType type() {
            return variable.type;
        }
    }

    record Field(CodeExpr target, int index) implements CodeExpr {
        @Override
        public CodeType type() {
            return ((CodeType.Product) target.type()).fieldTypes().get(index);
        }

        @Override
        public List<CodeExpr> operands() {
            return List.of(target);
        }
    }

    /** Only the index of a checked one may be out of range, which is then a failure. */
    record Element(CodeExpr list, CodeExpr index, boolean isChecked) implements CodeExpr {
        @Override
        public CodeType type() {
            return CodeType.elementOf(list.type());
        }

        @Override
        public List<CodeExpr> operands() {
            return List.of(list, index);
        }
    }

    record Not(CodeExpr operand) implements CodeExpr {
        @Override
        public CodeType type() {
            return BOOL;
        }

        @Override
        public List<CodeExpr> operands() {
            return List.of(operand);
        }
    }

    /** A comparison takes two values of any one type, in dictionary order. */
    record Binary(Operator operator, CodeExpr left, CodeExpr right, CodeType type) implements CodeExpr {
        @Override
        public List<CodeExpr> operands() {
            return List.of(left, right);
        }
    }

    record Choice(CodeExpr condition, CodeExpr then, CodeExpr otherwise) implements CodeExpr {
        @Override
        public CodeType type() {
            return CodeType.widened(then.type());
        }

        @Override
        public List<CodeExpr> operands() {
            return List.of(condition, then, otherwise);
        }
    }

    record Call(CodeFunction function, List<CodeExpr> operands) implements CodeExpr {
        @Override
        public CodeType type() {
            return function.result;
        }
    }

    /** A new list, tuple or record of these elements; without any, the type's zero. */
    record Make(CodeType type, List<CodeExpr> operands) implements CodeExpr {}

    /** Between kinds of number. */
    record Cast(CodeType type, CodeExpr operand) implements CodeExpr {
        @Override
        public List<CodeExpr> operands() {
            return List.of(operand);
        }
    }

    /** The binary operators that C++ and Java share. Division truncates. */
    enum Operator {
        OR("||", 1),
        AND("&&", 2),
        EQUAL("==", 3),
        NOT_EQUAL("!=", 3),
        LESS("<", 3),
        AT_MOST("<=", 3),
        GREATER(">", 3),
        AT_LEAST(">=", 3),
        BIT_OR("|", 4),
        XOR("^", 5),
        BIT_AND("&", 6),
        SHIFT_LEFT("<<", 7),
        SHIFT_RIGHT(">>", 7),
        ADD("+", 8),
        SUBTRACT("-", 8),
        MULTIPLY("*", 9),
        DIVIDE("/", 9),
        REMAINDER("%", 9);

        public final String symbol;

        /** As in the rules language: higher binds tighter. */
        public final int precedence;

        Operator(String symbol, int precedence) {
            this.symbol = symbol;
            this.precedence = precedence;
        }

        public static @Nullable Operator find(String symbol) {
            return Arrays.stream(values())
                    .filter(each -> each.symbol.equals(symbol))
                    .findFirst()
                    .orElse(null);
        }

        boolean isLogical() {
            return this == OR || this == AND;
        }

        boolean isComparison() {
            return precedence == EQUAL.precedence;
        }

        boolean isBitwise() {
            return precedence >= BIT_OR.precedence && precedence <= SHIFT_LEFT.precedence;
        }
    }
}

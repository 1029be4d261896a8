package whowins.export.imperative;

import java.util.List;

/**
 * A statement of an exported program. Assigning a list or record copies it in one target and shares it in another, so code
 * changes only what it has just made or passed through the native {@code copy}.
 */
public sealed interface CodeStmt {
    default List<CodeExpr> operands() {
        return List.of();
    }

    default List<List<CodeStmt>> blocks() {
        return List.of();
    }

    record Declare(CodeVariable variable, CodeExpr value) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(value);
        }
    }

    record Assign(CodeExpr place, CodeExpr value) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(place, value);
        }
    }

    record Run(CodeExpr call) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(call);
        }
    }

    /** Writes ints and texts to standard output, in order. */
    record Write(List<CodeExpr> operands) implements CodeStmt {}

    record If(CodeExpr condition, List<CodeStmt> then, List<CodeStmt> otherwise) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(condition);
        }

        @Override
        public List<List<CodeStmt>> blocks() {
            return List.of(then, otherwise);
        }
    }

    record While(CodeExpr condition, List<CodeStmt> body) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(condition);
        }

        @Override
        public List<List<CodeStmt>> blocks() {
            return List.of(body);
        }
    }

    /** A loop with a counter. Its condition and its next value are evaluated in each round. */
    record Count(CodeVariable counter, CodeExpr from, CodeExpr condition, CodeExpr next, List<CodeStmt> body)
            implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(from, condition, next);
        }

        @Override
        public List<List<CodeStmt>> blocks() {
            return List.of(body);
        }
    }

    /** A loop over a list that is {@linkplain Code#isPlace stored}, and that the body leaves alone. */
    record Each(CodeVariable element, CodeExpr list, List<CodeStmt> body) implements CodeStmt {
        @Override
        public List<CodeExpr> operands() {
            return List.of(list);
        }

        @Override
        public List<List<CodeStmt>> blocks() {
            return List.of(body);
        }
    }

    /** With one operand, or none. */
    record Return(List<CodeExpr> operands) implements CodeStmt {}

    record Break() implements CodeStmt {}

    /** Throws. The reason is the exporter's own text. */
    record Fail(String reason) implements CodeStmt {}

    /** Catches a {@link Fail}, an overflow or an index out of range, but no lack of memory. */
    record Try(List<CodeStmt> body, List<CodeStmt> handler) implements CodeStmt {
        @Override
        public List<List<CodeStmt>> blocks() {
            return List.of(body, handler);
        }
    }

    record Comment(String text) implements CodeStmt {}
}

package whowins.export.imperative;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Traversals of a function's body. Each is linear in its size, unless it says otherwise. */
final class CodeWalk {
    private CodeWalk() {}

    /** The statements at any depth. */
    static Stream<CodeStmt> statements(List<CodeStmt> block) {
        return block.stream()
                .flatMap(stmt ->
                        Stream.concat(Stream.of(stmt), stmt.blocks().stream().flatMap(CodeWalk::statements)));
    }

    /** Every node of every expression, operands first. */
    static List<CodeExpr> expressions(List<CodeStmt> block) {
        List<CodeExpr> all = new ArrayList<>();
        statements(block).forEach(stmt -> stmt.operands().forEach(operand -> collect(operand, all)));
        return all;
    }

    static void collect(CodeExpr expr, List<CodeExpr> all) {
        expr.operands().forEach(operand -> collect(operand, all));
        all.add(expr);
    }

    /** The variables whose values are used for more than to assign them or their fields. */
    static Set<CodeVariable> read(List<CodeStmt> block) {
        Set<CodeVariable> read = new HashSet<>();
        statements(block).forEach(stmt -> {
            List<CodeExpr> all = new ArrayList<>();
            stmt.operands().forEach(operand -> collect(operand, all));
            CodeExpr assigned = stmt instanceof CodeStmt.Assign ? all.get(0) : null;
            for (CodeExpr expr : all) {
                if (expr instanceof CodeExpr.Name name && !name.equals(assigned)) {
                    read.add(name.variable());
                }
            }
        });
        return read;
    }

    /** Whether control can reach the end of the block, by Java's rules. */
    static boolean completes(List<CodeStmt> block) {
        CodeStmt last = block.isEmpty() ? null : block.get(block.size() - 1);
        if (last instanceof CodeStmt.If || last instanceof CodeStmt.Try) {
            return last.blocks().stream().anyMatch(CodeWalk::completes);
        } else if (last instanceof CodeStmt.While loop) {
            return !loop.condition().equals(Code.TRUE) || breaks(loop.body());
        }
        return !(last instanceof CodeStmt.Return || last instanceof CodeStmt.Break || last instanceof CodeStmt.Fail);
    }

    private static boolean breaks(List<CodeStmt> block) {
        return block.stream()
                .anyMatch(stmt -> stmt instanceof CodeStmt.Break
                        || ((stmt instanceof CodeStmt.If || stmt instanceof CodeStmt.Try)
                                && stmt.blocks().stream().anyMatch(CodeWalk::breaks)));
    }

    /** Dead-code elimination of declarations, in place. It takes a pass for each link of the longest chain of them. */
    static void dropUnusedLocals(List<CodeStmt> body) {
        for (boolean hasDropped = true; hasDropped; ) {
            Set<CodeExpr> mentioned = expressions(body).stream()
                    .filter(CodeExpr.Name.class::isInstance)
                    .collect(Collectors.toSet());
            hasDropped = false;
            for (List<CodeStmt> block : Stream.concat(
                            Stream.of(body), statements(body).flatMap(stmt -> stmt.blocks().stream()))
                    .toList()) {
                hasDropped |= block.removeIf(stmt -> stmt instanceof CodeStmt.Declare local
                        && !mentioned.contains(local.variable().read())
                        && Code.isPure(local.value()));
            }
        }
    }
}

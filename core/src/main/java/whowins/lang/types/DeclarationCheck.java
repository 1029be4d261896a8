package whowins.lang.types;

import java.util.List;
import whowins.base.Mistake;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.types.AccessCheck.Stage;

/** Checks that each declaration of well-typed rules reads and changes only what it may. */
record DeclarationCheck(Rules rules, MistakeLog log) {
    void checkAccess() {
        access(Stage.UNTIL).check(rules.cases().until());
        AccessCheck perInput = access(Stage.PER_INPUT);
        rules.givens().stream().filter(given -> !given.inHeader()).forEach(given -> perInput.hide(given.variable()));
        if (rules.cases().bounds() != null) {
            perInput.check(Traversal.expressions(rules.cases().bounds()));
        }
        for (Rules.Overall overall : rules.cases().overall()) {
            access(Stage.OVERALL).check(overall.summand());
            perInput.check(overall.limit());
        }
        AccessCheck setup = access(Stage.SETUP);
        setup.check(rules.requires());
        setup.check(rules.starts());
        setup.check(rules.parts() == null ? null : rules.parts().source());

        AccessCheck play = access(Stage.PLAY);
        AccessCheck statements = access(Stage.STATEMENTS);
        for (Rules.Move move : rules.moves()) {
            play.check(Traversal.expressions(move.clauses()));
            statements.check(Traversal.expressions(move));
            if (move.simultaneous()) {
                play.checkSecrecy(move);
            }
        }
        for (Rules.End end : rules.ends()) {
            play.check(List.of(end.condition(), end.result().value()));
        }
        AccessCheck view = access(Stage.VIEW);
        view.check(rules.show());
        rules.symmetries().forEach(symmetry -> view.check(Traversal.expressions(symmetry)));
        AccessCheck whole = access(Stage.WHOLE_POSITION);
        whole.check(rules.stuck().value());
        whole.check(rules.played());

        AccessCheck output = access(Stage.OUTPUT);
        for (Rules.Print print : rules.prints()) {
            output.check(print.condition());
            output.check(print.value());
        }
        output.check(rules.between());
        output.check(rules.claims());
    }

    /** Whether a symmetry is true shows only in play; here it must at least map a position to a position. */
    void checkSymmetries() {
        for (Rules.Move symmetry : rules.symmetries()) {
            for (Stmt stmt : Traversal.statements(symmetry.body())) {
                if (stmt instanceof Stmt.Gain || stmt instanceof Stmt.Again || stmt instanceof Stmt.Split) {
                    log.report(Mistake.inRules(
                            symmetry.span(),
                            "a symmetry only changes the position, so it cannot use 'gain', 'again' or 'split'"));
                }
            }
            for (Expr target : Traversal.targets(symmetry.body())) {
                Variable root = Traversal.root(target);
                if ((root.kind() == Variable.Kind.GIVEN || root.kind() == Variable.Kind.VAR)
                        && rules.moves().stream()
                                .noneMatch(
                                        move -> Traversal.assigned(move.body()).contains(root))) {
                    log.report(Mistake.inRules(
                            target.span(),
                            "a symmetry maps positions, and '" + root.name()
                                    + "' is no part of the position: no move assigns it"));
                }
            }
        }
    }

    private AccessCheck access(Stage stage) {
        return new AccessCheck(stage, rules.simultaneous(), log);
    }
}

package whowins.lang.types;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.SourceLocation;
import whowins.base.Span;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.syntax.Parser;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.types.AccessCheck.Stage;

/**
 * Parses and type-checks rules text. A call throws a {@link Mistake} at the first error, unless it says otherwise, and
 * shares no state with another.
 */
public final class TypeChecker {
    private TypeChecker() {}

    public static Rules check(Source source) {
        RulesSyntax syntax = Parser.rules(source);
        return check(syntax, new RulesInference(syntax, MistakeLog.strict()));
    }

    /**
     * What can be told of rules that may have mistakes.
     *
     * @param mistakes in written order
     * @param isComplete false if the checker gave up, at a limit of the language or after too many mistakes
     * @param rules null if there is a mistake
     */
    public record Findings(
            List<Mistake> mistakes,
            boolean isComplete,
            NameIndex names,
            @Nullable Rules rules) {}

    /** Recovers from each mistake, and so throws none. The one that {@link #check} throws is among them. */
    public static Findings checkAll(Source source) {
        MistakeLog log = MistakeLog.recovering();
        try {
            RulesSyntax syntax = Parser.rules(source, log);
            RulesInference inference = new RulesInference(syntax, log);
            Rules rules = check(syntax, inference);
            return new Findings(log.inWrittenOrder(), true, NameIndex.of(inference), log.isEmpty() ? rules : null);
        } catch (Mistake last) {
            log.keep(last);
            return new Findings(log.inWrittenOrder(), false, NameIndex.EMPTY, null);
        }
    }

    private static Rules check(RulesSyntax syntax, RulesInference inference) {
        inference.run();
        Rules rules = new RulesBuilder(syntax, inference).build();
        inference.context.checkUncalled();
        return rules;
    }

    /**
     * An expression in the scope of {@code print} and {@code claim}, of the wanted type or, for null, of any. It may have
     * {@code def}s after it.
     */
    public static Expr expression(Rules rules, Source text, @Nullable Type wanted) {
        return expression(rules, text, wanted, List.of());
    }

    /** The same with more names in scope, which hide the rules' own from the text but not from the rules' functions. */
    public static Expr expression(Rules rules, Source text, @Nullable Type wanted, List<Variable> extra) {
        // Rules keep no syntax, so their functions are parsed afresh, which takes microseconds.
        boolean hasFunctions = rules.source().text().contains("def");
        InferenceContext context = new InferenceContext(
                hasFunctions ? Parser.rules(rules.source()).defs() : List.of(), rules.simultaneous(), rules.players());
        context.adopt(rules.globals());
        context.answers.adopt(rules);
        return alone(context, whole(text), wanted, extra, Stage.OUTPUT);
    }

    /**
     * A value from the command line, which sees only the library and the {@code visible} names. A bare token counts as
     * a word where one is wanted, and a list as a bag. A fault in it is one of the input.
     */
    public static Expr value(Rules rules, Source text, Type wanted, List<Variable> visible) {
        try {
            return new ShellValueParser(visible, rules.simultaneous()).read(whole(text), wanted, true);
        } catch (Mistake mistake) {
            SourceLocation place = mistake.place();
            throw place == null ? mistake : Mistake.inInput(place, mistake.reason());
        }
    }

    static Expr alone(InferenceContext context, Span text, @Nullable Type wanted, List<Variable> extra, Stage stage) {
        Parser.Program program = Parser.program(text);
        program.defs().forEach(context::define);
        ExprSyntax node = program.expression();
        InferredTypes inferred = new InferredTypes();
        ExprInference inference = new ExprInference(context, inferred);
        inference.scope.adopt(extra);
        TypeTerm term = inference.infer(node);
        if (wanted != null) {
            inference.agree(node, term, TypeTerm.of(wanted), "");
        }
        context.unifier.finish();
        ExprBuilder builder = new ExprBuilder(context.log, inferred);
        Expr expr = builder.expr(node);
        builder.defineFunctions();
        new AccessCheck(stage, context.simultaneous, context.log).check(expr);
        return expr;
    }

    private static Span whole(Source text) {
        return text.span(0, text.text().length());
    }
}

package whowins.tools.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.Span;
import whowins.base.Ticks;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.input.shape.InputFormat;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.CursorContext;
import whowins.lang.syntax.Keywords;
import whowins.lang.types.NameIndex;
import whowins.lang.types.TypeChecker;

/** A text of rules with all its mistakes, and what its names mean. Places are offsets into the text. */
public final class LintedRules {
    /** For computing the constants and the fixed bounds. An editor asks again at each key. */
    private static final Allowance FOR_CONSTANTS = Allowance.ofWork(250 * Ticks.MILLION);

    /**
     * A name that the rules declare.
     *
     * @param place null for a local name that is known only from the tokens
     * @param types none if it is not known; several in a function that is called with several
     */
    public record Declared(String name, @Nullable Span place, boolean isFunction, List<String> types) {}

    /** What a word may mean, or what may be typed at a place. */
    public record Candidates(@Nullable Span word, List<Declared> names, List<LanguageWord> words) {}

    private final Source source;
    private final List<Mistake> mistakes;
    private final TypeChecker.Findings findings;

    /** Checks the rules, and compiles them if they pass. It reads no case, and solves nothing. */
    public LintedRules(Source source, Meter meter) {
        this.source = source;
        findings = check(source);
        mistakes = findings.rules() == null ? findings.mistakes() : compile(findings.rules(), meter);
    }

    private static TypeChecker.Findings check(Source source) {
        try {
            RulesFiles.requireWithinLimit(source.text());
        } catch (Mistake tooLarge) {
            return new TypeChecker.Findings(List.of(tooLarge), false, NameIndex.EMPTY, null);
        }
        return TypeChecker.checkAll(source);
    }

    private static List<Mistake> compile(Rules rules, Meter meter) {
        try {
            CompiledGame game = meter.attempt(FOR_CONSTANTS, () -> withFixedValuesComputed(rules, meter));
            if (game != null) {
                game.plays().compileNow();
            }
            return List.of();
        } catch (Mistake mistake) {
            return List.of(mistake);
        }
    }

    /** A bound that reads only consts, such as {@code 10 ** 30}, fails for every case if it fails at all. */
    private static CompiledGame withFixedValuesComputed(Rules rules, Meter meter) {
        CompiledGame game = new CompiledGame(rules, Map.of(), meter);
        InputFormat format = game.format(meter);
        rules.givens().stream()
                .flatMap(given -> Traversal.expressions(given.input()).stream())
                .filter(bound -> Uses.of(bound).globals().stream().allMatch(read -> read.kind() == Variable.Kind.CONST))
                .forEach(bound -> format.evaluator().evaluate(bound, format.constants()));
        return game;
    }

    /** In written order. */
    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** False if the check gave up, at a limit of the language or after too many mistakes. */
    public boolean isComplete() {
        return findings.isComplete();
    }

    /** What can be typed here. A declared name hides a word of the language. */
    public Candidates completionsAt(int offset) {
        CursorContext cursor = CursorContext.at(source, offset);
        if (!cursor.isCode()) {
            return new Candidates(null, List.of(), List.of());
        }
        Map<String, Declared> names = new LinkedHashMap<>();
        if (!cursor.declaration().isEmpty()) {
            findings.names().globals().forEach(entry -> names.put(entry.name().text(), declared(List.of(entry))));
            cursor.boundNames().stream()
                    .filter(name -> Keywords.role(name) == null)
                    .forEach(name -> names.putIfAbsent(name, new Declared(name, null, false, List.of())));
        }
        Map<String, LanguageWord> words = new LinkedHashMap<>();
        LanguageWord.all().stream()
                .filter(word -> word.fits(cursor.declaration()) && !names.containsKey(word.text()))
                .forEach(word -> words.putIfAbsent(word.text(), word));
        return new Candidates(cursor.word(), List.copyOf(names.values()), List.copyOf(words.values()));
    }

    /** The declaration of the name that is here; or else the roles that this word of the language can have here. */
    public Candidates meaningAt(int offset) {
        CursorContext cursor = CursorContext.at(source, offset);
        Span word = cursor.word();
        if (word == null) {
            return new Candidates(null, List.of(), List.of());
        }
        List<NameIndex.Entry> entries = new ArrayList<>();
        findings.names().uses().stream()
                .filter(use -> use.at().start() == word.start())
                .forEach(use -> entries.add(use.entry()));
        boolean isCalled = source.text().startsWith("(", word.end());
        if (entries.isEmpty() && !cursor.declaration().isEmpty()) {
            findings.names().globals().stream()
                    .filter(entry -> entry.name().text().equals(word.text()))
                    .filter(entry -> entry.isFunction()
                            || (!isCalled && !cursor.boundNames().contains(word.text())))
                    .forEach(entries::add);
        }
        if (!entries.isEmpty()) {
            return new Candidates(word, List.of(declared(entries)), List.of());
        }
        List<LanguageWord> roles = LanguageWord.all().stream()
                .filter(each -> each.text().equals(word.text()))
                .toList();
        List<LanguageWord> fitting = roles.stream()
                .filter(each ->
                        each.fits(cursor.declaration()) && (isCalled || each.role() != LanguageWord.Role.FUNCTION))
                .toList();
        return new Candidates(word, List.of(), fitting.isEmpty() ? roles : fitting);
    }

    private static Declared declared(List<NameIndex.Entry> instances) {
        NameIndex.Entry first = instances.get(0);
        List<String> types = instances.stream()
                .map(NameIndex.Entry::type)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return new Declared(first.name().text(), first.name(), first.isFunction(), types);
    }
}

package whowins;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The picture in docs/architecture.md, as rules. */
class ArchitectureTest {
    private static final String API = "(api)";

    /** From the bottom up. A top-level package may use those in earlier layers, and no other in its own. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("base"),
            Set.of("algebra"),
            Set.of("lang", "solve"),
            Set.of("passes"),
            Set.of("compile"),
            Set.of("input"),
            Set.of("engine"),
            Set.of("explore"),
            Set.of("prove"),
            Set.of("formula", "tools"),
            Set.of("export"),
            Set.of(API),
            Set.of("facade"),
            Set.of("ui"));

    private static final String[] FRONT_ENDS = {"whowins.ui.cli", "whowins.ui.web", "whowins.ui.lsp"};

    /** What a front end may know of the tools: the arguments and results of the facade's methods. */
    private static final String TOOL_DATA =
            "SearchPlan|ProgramUnderTest|ProgramRun|StressSearch\\$Result|WrongSolutions"
                    + "|LintedRules|LanguageWord"
                    + "|TestData|PackageFile|OutdatedFiles|TestDataFolder|InputValidator\\$Result|AnswerTable|CaseList|StrategyGraph|Match|TreeWalk|MovePage|Scene|Figure";

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/whowins/z3/"))
            .importPackages("whowins");

    @Test
    void dependenciesPointDown() {
        List<String> upward = new ArrayList<>();
        for (JavaClass from : CLASSES) {
            assertThat(layer(from)).as("the layer of " + from.getName()).isNotNegative();
            from.getDirectDependenciesFromSelf().stream()
                    .filter(use -> use.getTargetClass().getPackageName().startsWith("whowins"))
                    .filter(use -> !stage(use.getTargetClass()).equals(stage(from)))
                    .filter(use -> layer(use.getTargetClass()) >= layer(from))
                    .forEach(use -> upward.add(use.getDescription()));
        }
        assertThat(upward).isEmpty();
    }

    @Test
    void theFrontEndsKnowNothingBehindTheFacade() {
        noClasses()
                .that()
                .resideInAnyPackage(FRONT_ENDS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("whowins\\.(?!(base|facade|ui)\\.|tools\\.\\w+\\.(" + TOOL_DATA + ")\\b)[a-z].*")
                .check(CLASSES);
    }

    /** All work takes a budget, a meter, a compiled game or a solver, so a front end that passes none starts none. */
    @Test
    void theFrontEndsStartWorkOnlyThroughTheFacade() {
        Set<String> means = Set.of("Budget", "Meter", "CompiledGame", "Session", "CaseAnalysis", "CaseSolver");
        assertThat(CLASSES.stream()
                        .filter(JavaClass.Predicates.resideInAnyPackage(FRONT_ENDS))
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .map(call -> call.getTarget())
                        .filter(target -> target.getRawParameterTypes().stream()
                                .anyMatch(type -> means.contains(type.getSimpleName())))
                        .map(target -> target.getOwner().getPackageName()))
                .contains("whowins.facade")
                .isSubsetOf("whowins.facade", "whowins.ui.cli", "whowins.ui.web");
    }

    /** So that no other command loads it. */
    @Test
    void onlyTheLanguageServerKnowsLsp4j() {
        noClasses()
                .that()
                .resideOutsideOfPackage("whowins.ui.lsp")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.lsp4j..")
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("whowins.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void thePackageTreeHasTwoLevels() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName))
                .allMatch(name -> name.matches("whowins(\\.\\w+){0,2}"));
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyTheCompilerKnowsBytecode() {
        noClasses()
                .that()
                .resideOutsideOfPackage("whowins.compile..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.objectweb.asm..")
                .check(CLASSES);
    }

    /** These report a time, or hold a limit that a user states in seconds or that {@code heap} and {@code serve} set. */
    @Test
    void fewClassesReadTheClock() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(call -> call.getName().matches("nanoTime|currentTimeMillis|now|elapsedNanos"))
                        .map(call -> call.getOriginOwner().getName().replaceAll(".*\\.|\\$.*", "")))
                .containsOnly(
                        "Meter",
                        "SearchPlan",
                        "ExternalProgram",
                        "HeapRun",
                        "SavedTable",
                        "MatrixCommand",
                        "MemoryGuard",
                        "ProgressLine",
                        "Explainer",
                        "InferringSolver");
    }

    @Test
    void rulesCanReachNoFileProcessOrNetwork() {
        noClasses()
                .that()
                .resideInAPackage("whowins.compile..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io|nio|net)\\..*|java\\.lang\\.(Process.*|Runtime)")
                .check(CLASSES);
    }

    private static int layer(JavaClass type) {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            if (LAYERS.get(layer).contains(stage(type))) {
                return layer;
            }
        }
        return -1;
    }

    private static String stage(JavaClass type) {
        String[] names = type.getPackageName().split("\\.", -1);
        return names.length == 1 ? API : names[1];
    }
}

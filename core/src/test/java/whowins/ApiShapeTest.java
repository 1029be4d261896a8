package whowins;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApiShapeTest {
    private static final String FRONT_ENDS = "whowins.ui..";
    private static final URL PRODUCT =
            Game.class.getProtectionDomain().getCodeSource().getLocation();
    private static final JavaClasses CLASSES = new ClassFileImporter().importUrl(PRODUCT);

    @Test
    void noPublicSignatureNamesAnInnerType() {
        List<String> signatures = CLASSES.stream()
                .filter(type -> type.getPackageName().equals("whowins"))
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::reflect)
                .flatMap(ApiShapeTest::signatures)
                .toList();

        assertThat(signatures)
                .anyMatch(signature -> signature.contains("whowins.Game.solve("))
                .noneMatch(signature -> signature.matches(".*\\bwhowins\\.[a-z].*"));
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("whowins.ui.cli..")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }

    @Test
    void onlyTheFrontEndsNeedAnOptionalLibrary() {
        noClasses()
                .that()
                .resideOutsideOfPackages(FRONT_ENDS)
                .should()
                .dependOnClassesThat(resideInAnyPackage(FRONT_ENDS)
                        .or(resideInAnyPackage(
                                "picocli..",
                                "org.jline..",
                                "org.knowm..",
                                "com.fasterxml..",
                                "de.siegmar..",
                                "java.awt..",
                                "com.sun..")))
                .check(CLASSES);
    }

    private static Stream<String> signatures(Class<?> type) {
        return Stream.of(
                        Stream.<Executable[]>of(type.getMethods(), type.getConstructors())
                                .flatMap(Stream::of)
                                .map(Executable::toGenericString),
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> Modifier.isPublic(field.getModifiers()))
                                .map(Field::toGenericString),
                        Stream.of(type.getGenericInterfaces()).map(String::valueOf),
                        Stream.of(String.valueOf(type.getGenericSuperclass())))
                .flatMap(each -> each);
    }
}

package dev.proviso.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.verifier.decide.Decision;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
  private static final List<String> LAYERS =
      List.of(
          "aadl",
          "logic",
          "smt",
          "promela",
          "verifier",
          "analyses",
          "simulation",
          "enforcer",
          "report",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.proviso");

  @Test
  void eachModuleDependsOnlyOnEarlierOnes() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] later =
          LAYERS.subList(i + 1, LAYERS.size()).stream()
              .map(LayeringTest::packageOf)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(packageOf(LAYERS.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(PRODUCT);
    }
  }

  @Test
  void onlyTheCommandLinePrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage(packageOf("cli"))
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }

  @Test
  void onlyOneModuleKnowsTheSolver() {
    noClasses()
        .that()
        .resideOutsideOfPackage(packageOf("smt"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.sosy_lab.java_smt..", "com.microsoft.z3..")
        .check(PRODUCT);
  }

  @Test
  void onlyOneClassSaysThatAClauseHolds() {
    DescribedPredicate<JavaConstructorCall> makesHolds =
        DescribedPredicate.describe(
            "a new Holds", call -> call.getTargetOwner().isEquivalentTo(Verdict.Holds.class));
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName(Decision.class.getName())
        .should()
        .callConstructorWhere(makesHolds)
        .check(PRODUCT);
  }

  private static String packageOf(String layer) {
    return "dev.proviso." + layer + "..";
  }
}

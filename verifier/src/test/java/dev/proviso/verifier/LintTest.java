package dev.proviso.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.library.Library;
import dev.proviso.verifier.lint.Lint;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          forall t: thread : t.Period > 9 ms  ->>  forall t: thread : t.Period < 5 ms  ->>  [[one/a, two/g]]
          forall t: thread : t.Period > 9 ms  ->>  exists t: thread : t.Period < 5 ms  ->>  [[one/a, two/g]]
          forall t: thread : t.Period > 9 ms  ->>  forall t: thread : t.Period < 50 ms  ->>  []
          forall a, b: thread : cpu(a) = cpu(b)  ->>  forall a, b: thread | a != b : cpu(a) != cpu(b)  ->>  [[one/a, two/g]]
          forall t: thread : t.Priority > 1 && t.Priority < 2  ->>  true  ->>  [[one/a]]
          count(t: thread) >= 7  ->>  exists t: thread : path(t) = "app.main"  ->>  []
          count(t: thread | t.Priority = 1) >= 2  ->>  count(t: thread | t.Priority = 2) >= 2  ->>  []
          forall t: thread : !defined(t.Period)  ->>  forall a, b: thread : a = b  ->>  []
          """)
  void reportsClausesThatNoValuesCanSatisfy(String assumption, String guarantee, String expected) {
    Lint lint =
        lint(
            new Rig(folder)
                .contracts(
                    "name: one\nassumes:\n  a: >\n    %s\n  fine: 1 < 2\n---\nname: two\nguarantees:\n  g: >\n    %s\n"
                        .formatted(assumption, guarantee)));
    assertThat(lint.errors()).isEmpty();
    assertThat(
            lint.contradictions().stream()
                .map(c -> c.clauses().stream().map(Lint.Member::name).toList())
                .toList()
                .toString())
        .isEqualTo(expected);
  }

  @Test
  void reportsEveryIndependentErrorAlsoInDefinitionsThatNothingUses() {
    Lint lint =
        lint(
            new Rig(folder)
                .domain("name: d\nfunctions:\n  f: {arguments: {t: thread}, value: t.Perod}\n")
                .contracts(
                    "name: a\ninputs: bus.X\noutputs: bus.Y\n---\nname: b\ninputs: bus.Y\noutputs: bus.X\n---\nname: c\nassumes: {x: 1 ms > 1}"));
    assertThat(lint.errors())
        .extracting(Diagnostic::message)
        .hasSize(3)
        .anyMatch(m -> m.contains("Perod"))
        .anyMatch(m -> m.contains("cycle"))
        .anyMatch(m -> m.contains("give it a unit"));
  }

  @Test
  void theBuiltInContractsAndDomainsAreCleanAsAUsersFiles() {
    var inputs =
        new Inputs(
            List.of(),
            Optional.empty(),
            List.of(Path.of("../contracts")),
            List.of(Path.of("../domains")),
            List.of(),
            Map.of());
    Lint lint = Lint.of(inputs, CheckOptions.defaults());
    assertThat(lint.contracts())
        .containsExactlyInAnyOrderElementsOf(Library.builtInContractNames());
    assertThat(lint.errors()).isEmpty();
    assertThat(lint.warnings()).isEmpty();
    assertThat(lint.contradictions()).isEmpty();
  }

  private static Lint lint(Rig rig) {
    return Lint.of(rig.inputs(), CheckOptions.defaults());
  }
}

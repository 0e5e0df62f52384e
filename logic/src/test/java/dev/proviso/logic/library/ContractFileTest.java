package dev.proviso.logic.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.syntax.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContractFileTest {
  private static final String CLEAN =
      """
      name: demo
      inputs: [thread.Period]
      assumes:
        first: "forall t: thread : t.Period > 0"
        second: "forall t: thread : t.Period > 0"
      """;

  @TempDir private Path folder;

  static Stream<String> spellings() {
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        "# a comment: with a colon 🙂\n---\n" + CLEAN + "---\n# nothing more\n",
        CLEAN.replace("[thread.Period]", "thread.Period  # one value for a list"),
        CLEAN
            .replaceFirst("first: (.*)", "first: &same $1")
            .replaceFirst("second: .*", "second: *same"),
        CLEAN.replaceFirst("first: (.*)", "<<: {first: $1}"),
        CLEAN.replaceFirst("first: .*", "first: >\n    forall t: thread :\n      t.Period > 0"),
        CLEAN.replaceFirst("first: (.*)", "first:\n    formula: $1\n    if-false: Trouble."),
        CLEAN + "outputs:\nguarantees:\n");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsAsTheCleanFormDoes(String text) throws IOException {
    List<ContractSource> contracts = read(text);
    assertThat(contracts).extracting(ContractSource::name).containsExactly("demo");
    assertThat(contracts.get(0).inputs()).extracting(Span::text).containsExactly("thread.Period");
    assertThat(
            contracts.get(0).clauses().stream()
                .map(c -> c.name() + ": " + c.formula().get().span().text()))
        .containsExactlyInAnyOrder(
            "first: forall t: thread : t.Period > 0", "second: forall t: thread : t.Period > 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          asumes: {a: true}  ->>  c.yaml:2:1: error: unknown key asumes; did you mean assumes?
          assumes:~  a: true~  A: false  ->>  c.yaml:4:3: error: the key A is repeated; it is also on line 3
          assumes:~  a: forall t: thread : true  ->>  needs quoting
          assumes:~  a:~    forall t: thread  ->>  put the formula in quotes
          assumes:~  a: !false  ->>  YAML reads a leading ! as a tag
          assumes:~  a: ! false  ->>  YAML reads a leading ! as a tag
          assumes:~  a: &x ! false  ->>  YAML reads a leading ! as a tag
          assumes:~  a: !p && q  ->>  put the formula in quotes
          assumes:~\ta: true  ->>  indent with spaces
          assumes: [true]  ->>  each clause needs a name
          assumes:~  a:  ->>  expected a formula
          assumes:~  a: >~    1 +~      2 ) 3  ->>  c.yaml:5:9: error: expected an operator
          assumes:~  a: "\\"x\\" ) 3"  ->>  c.yaml:3:13: error: expected an operator
          description:\u00a0Words~inputs: []  ->>  no-break space
          name: again  ->>  the key name is repeated
          """)
  void aSlipIsLocatedAndNamed(String rest, String message) {
    assertThatThrownBy(
            () ->
                read("name: demo\n" + rest.replace('~', '\n') + "\n")
                    .get(0)
                    .clauses()
                    .forEach(c -> assertThat(c.formula().get()).isNotNull()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> read("name: " + "[".repeat(100_000)))
        .hasMessageContaining("nested more than 50");
  }

  @Test
  void anchorsThatMultiplyAreNotExpanded() {
    var text = new StringBuilder("name: demo\ntrusts:\n  <<:\n    - &m0 {a: words}\n");
    for (int i = 1; i < 60; i++) {
      text.append("    - &m%d {<<: [*m%d, *m%d]}\n".formatted(i, i - 1, i - 1));
    }
    assertThat(
            org.junit.jupiter.api.Assertions.assertDoesNotThrow(() -> read(text.toString()))
                .get(0)
                .trusts())
        .hasSize(1);
  }

  @Test
  void anEmptyFileIsAnErrorAndNotAnEmptySelection() {
    assertThatThrownBy(() -> read("# nothing\n")).hasMessageContaining("holds no contract");
  }

  @Test
  void contractsAndDomainsMayShareAFolder() throws IOException {
    Path domain = Files.writeString(folder.resolve("d.yaml"), "name: mine\nsteps: false\n");
    Files.writeString(folder.resolve("c.yaml"), CLEAN);
    assertThat(Library.contracts(List.of(folder)))
        .extracting(ContractSource::name)
        .containsExactly("demo");
    assertThat(Library.domains(List.of(folder)))
        .extracting(Domain::name)
        .startsWith("mine")
        .doesNotContain("demo");
    assertThatThrownBy(() -> Library.contracts(List.of(domain)))
        .hasMessageContaining("holds no contract; a domain goes with --domains");
  }

  @Test
  void eachBuiltInContractIsInAFileOfItsName() {
    assertThat(Library.builtInContracts())
        .extracting(ContractSource::name)
        .isNotEmpty()
        .isEqualTo(Library.builtInContractNames());
  }

  private List<ContractSource> read(String text) throws IOException {
    return Library.contracts(List.of(Files.writeString(folder.resolve("c.yaml"), text)));
  }
}

package dev.proviso.aadl;

import static dev.proviso.aadl.Loaded.own;
import static dev.proviso.aadl.Loaded.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is refused, what is only warned of, and which values are then unknown. */
class FaultsTest {
  private static final String SET =
      own("Level: aadlinteger 0 .. 3 applies to (thread); Span: Time applies to (thread);");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Perod => 1 ms; | did you mean Period?
      Level => 1; | did you mean Own::Level?
      Period => 5; | needs a unit
      Period => 5 Bytes; | Bytes is not a unit
      Priority => 5 ms; | takes no unit
      Priority => "high"; | wrong type
      Priority => 1.5; | wrong type
      Dispatch_Protocol => Periodc; | did you mean Periodic?
      Compute_Execution_Time => 1 sec .. 2 ms; | inverted
      Priority => 1; Priority => 2; | already has a value
      Priority +=> 1; | appends to a list
      Priority => 1 in modes (none_such); | has no mode none_such
      Period => Own::Span; Own::Span => Period; | cycle
      Period => Deadline; | cycle
      SEI::SecurityLevel => 1; | add 'with SEI;'
      Priority => 1e999; | limit of 400 digits
      Priority => 2#12#; | not a valid number
      Priority = 1; | did not expect the character =
      """)
  void aBadAssociationIsALocatedError(String associations, String message) {
    assertThat(refusal(() -> Loaded.thread(associations, SET)))
        .containsPattern("\\.aadl:\\d+:\\d+: error: ")
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      subcomponents s: system Top.i; | contains itself
      extends Top.i | extends itself
      subcomponents d: device Camra; | did you mean Camera?
      subcomponents d: bus Camera; | is a device type
      subcomponents d: device Gone::Camera; | package Gone is not among the inputs
      subcomponents d: device; D: bus; | already declared
      subcomponents d: refined to device; | no inherited d
      subcomponents d: device [0]; | at least 1
      subcomponents d: device []; | is not given
      subcomponents d: device Camera (p => bus); | has no prototype p
      (p => system q, q => system p) prototypes p: system; q: system; subcomponents s: system p; | cycle
      subcomponents d: device [2]; properties Priority => 1 applies to d[3]; | out of range
      subcomponents d: device [2]; properties Priority => 1 applies to d[2 .. 1]; | inverted
      subcomponents d: device Camera {Priority => 2;}; | declared constant
      subcomponents d: device Camera; properties Priority => 2 applies to d; | declared constant
      subcomponents c: processor [2]; properties Actual_Processor_Binding => (reference (c)); | whole array
      subcomponents d: device Camera; connections c: port d.o -> e.i; | nothing named e
      subcomponents d: device Camera [2]; e: device Camera [3]; connections c: port d.o -> e.i; | equal sizes
      subcomponents d: device Looped; | contains itself
      flows f: end to end flow g; g: end to end flow f; | cycle
      subcomponents d: device [1000][1001]; | with d, the model has more components than the limit of 1000000
      subcomponents d: device [2000000000][2000000000][2000000000]; | limit of 5000000
      subcomponents d: device Camera [3000]; connections c: port d.o -> d.i {Connection_Pattern => ((All_To_All));}; | limit of 5000000
      """)
  void aBadStructureIsALocatedError(String body, String message) {
    String parts =
        """
        device Camera features i: in data port; o: out data port; properties Priority => constant 1; end Camera;
        feature group Loop features again: feature group Loop; end Loop;
        device Looped features g: feature group Loop; end Looped;
        """;
    assertThat(
            refusal(() -> Loaded.of(parts + "system implementation Top.i " + body + " end Top.i;")))
        .containsPattern("^0\\.aadl:\\d+:\\d+: error: ")
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      X: Own::A applies to (all); A: type Own::B; B: type Own::A; | 1
      X: aadlinteger applies to (all); A: constant aadlinteger => Own::A; | Own::A
      X: aadlinteger units (a => b * 2, b => a * 2) applies to (all); | 1 a
      X: aadlinteger => Own::Y applies to (all); Y: aadlinteger => Own::X applies to (all); | Own::Y
      """)
  void aCycleInAPropertySetIsAnError(String declarations, String value) {
    assertThat(refusal(() -> Loaded.thread("Own::X => " + value + ";", own(declarations))))
        .contains("cycle");
  }

  @Test
  void independentErrorsComeTogetherInTheOrderOfTheirLines() {
    assertThat(
            refusal(
                    () ->
                        Loaded.of(
                            """
        system implementation Top.i subcomponents
          a: device {Period => 1 kg;};
          b: device Nothing;
        properties Priority => 1 applies to c;
        end Top.i;
        """))
                .lines()
                .map(line -> line.split(":", -1)[1]))
        .containsExactly("2", "3", "4");
    assertThat(
            refusal(
                    () ->
                        Loaded.of(
                            """
        system implementation Top.i subcomponents
          a device;
          b: device;
          source: device;
        end Top.i;
        bus B properties Period => ; end B;
        """))
                .lines()
                .map(line -> line.split(":", -1)[1]))
        .containsExactly("2", "4", "6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Own::Level => 9; | Own::Level | 9 | outside the range
      Period => 0.5 ms; | Period | 500 us | decimal point
      Dispatch_Offset => 0; | Dispatch_Offset | 0 ps | needs a unit
      Source_Text => "a.c"; | Source_Text | ("a.c") | needs parentheses
      Priority => 1; Priority => 1; | Priority | 1 | already has a value
      Word_Size => 8 bits; | Word_Size | absent | is ignored here
      """)
  void anUnambiguousSlipIsAWarning(
      String associations, String property, String value, String warning) {
    Loaded loaded = Loaded.thread(associations, SET);
    assertThat(loaded.value("app.t", property)).isEqualTo(value);
    assertThat(loaded.warnings()).contains(warning);
  }

  @Test
  void aValueFromAMissingSetIsUnknownAndNoWeakerValueShowsThrough() {
    Loaded loaded =
        Loaded.of(
            """
        with Gone, Lost_Types;
        device D features o: out data port Lost_Types::Frame;
        properties Period => 5 ms; Priority => 3; Gone::Colour => red; end D;
        system implementation Top.i
        subcomponents d: device D {Period => Gone::Frame;}; e: device {Period => compute (rate);};
        end Top.i;
        """);
    assertThat(loaded.warnings()).contains("Gone is not among the inputs");
    assertThat(loaded.value("d", "Period")).startsWith("unknown: property set Gone");
    assertThat(loaded.value("d", "Deadline")).startsWith("unknown");
    assertThat(loaded.value("e", "Period")).startsWith("unknown: it is computed by rate");
    assertThat(loaded.value("d.o", "Data_Size")).startsWith("unknown: package Lost_Types");
    assertThat(loaded.value("d", "Priority")).isEqualTo("3");
    assertThat(loaded.model().properties().isMissing("gone")).isTrue();
  }

  @Test
  void faultsCountOnlyWhereTheRootNeedsThem() {
    String broken = "package Lib public device D features oops end D; end Lib;";
    String set = own("Fine: aadlinteger applies to (all); Odd: type Own::Nowhere;");
    String text =
        """
        with Lib; bus Unused extends Nothing end Unused;
        system implementation Top.i %s properties Own::Fine => 1; end Top.i;
        """;
    Loaded loaded = Loaded.of(text.formatted(""), broken, set, "not AADL at all");
    assertThat(loaded.value(".", "Own::Fine")).isEqualTo("1");
    assertThat(loaded.warnings())
        .contains("Lib is left out", "Own::Nowhere", "the file is left out");
    assertThat(
            refusal(
                () -> Loaded.of(text.formatted("subcomponents d: device Lib::D;"), broken, set)))
        .startsWith("1.aadl:1:");
  }

  @Test
  void aBrokenCopyOfAPredeclaredSetIsNeverPassedOver() {
    assertThat(refusal(() -> Loaded.thread("Period => 1 ms;", "property set AADL_Project is oops")))
        .startsWith("1.aadl:1:");
  }

  @Test
  void aPropertyOfAnotherVersionOfABundledSetIsAWarningUnlessItLooksMisspelt() {
    String text =
        "with ARINC653; system implementation Top.i subcomponents p: processor {ARINC653::%s => 1 ms;}; end Top.i;";
    assertThat(Loaded.of(text.formatted("Slots_Allocation")).warnings())
        .contains("the bundled ARINC653 has no property Slots_Allocation");
    assertThat(refusal(() -> Loaded.of(text.formatted("Module_Mayor_Frame"))))
        .contains("did you mean ARINC653::Module_Major_Frame?");
  }

  @Test
  void twoDifferentPackagesOfOneNameAreRefused() {
    assertThat(refusal(() -> Loaded.thread("none;", "package P public end P;")))
        .contains("P is already declared at 0.aadl");
  }

  @Test
  void deepNestingIsRefusedWithoutExhaustingTheStack() {
    int depth = 5000;
    var containing =
        new StringBuilder("system implementation Top.i subcomponents s: system Top.n0; end Top.i;");
    var extending = new StringBuilder("system implementation Top.i extends Top.n0 end Top.i;");
    for (int i = 0; i < depth; i++) {
      containing.append(
          "system implementation Top.n%d subcomponents s: system Top.n%d; end Top.n%1$d;"
              .formatted(i, i + 1));
      extending.append(
          "system implementation Top.n%d extends Top.n%d end Top.n%1$d;".formatted(i, i + 1));
    }
    assertThat(
            List.of(
                refusal(() -> Loaded.of(containing.toString())),
                refusal(() -> Loaded.of(extending.toString())),
                refusal(() -> Loaded.thread("Source_Text => " + "(".repeat(depth) + ";")),
                refusal(() -> Loaded.thread("Priority => " + "- ".repeat(depth) + "1;"))))
        .allMatch(message -> message.contains("limit of 100 levels"));
  }
}

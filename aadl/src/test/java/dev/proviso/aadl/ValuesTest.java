package dev.proviso.aadl;

import static dev.proviso.aadl.Loaded.own;
import static dev.proviso.aadl.Loaded.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sosy_lab.common.rationals.Rational;

class ValuesTest {
  private static final String SET =
      own(
          """
          Force_Units: type units (N, kN => N * 1000, lbf => N * 4.448);
          Thrust: aadlreal units Own::Force_Units applies to (thread);
          Base: constant Time => 4 ms;
          Offset: constant aadlinteger => 7;
          Frame: inherit Time applies to (all);
          Tags: inherit list of aadlstring applies to (all);
          Gate: enumeration (And, Or, Not) applies to (thread);
          Safe: aadlboolean applies to (thread);
          Slot: record (Start: Time; Uses: list of aadlinteger;) applies to (thread);
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Period | 1_500 us | 1500 us
      Period | 2e3MS | 2 sec
      Period | Own::Base | 4 ms
      Priority | 16#FF# | 255
      Priority | 2#1#e10 | 1024
      Priority | -Own::Offset | -7
      Compute_Execution_Time | 1ms..Own::Base delta 1 us | 1 ms .. 4 ms
      Dispatch_Protocol | SPORADIC | Sporadic
      Stack_Size | 2 KiByte | 2 KiByte
      Own::Thrust | 0.5 lbf | 2.224 N
      Own::Tags | ("a""b", "c\\"d") | ("a\\"b", "c\\"d")
      Own::Gate | not | Not
      Own::Gate | or | Or
      Own::Safe | not true or true and not (false) | true
      Own::Safe | (true or true) and false | false
      Own::Slot | [Uses => (1, 2); Start => Own::Base;] | [start => 4 ms; uses => (1, 2);]
      Own::Slot | (Start => 1 sec;) | [start => 1 sec;]
      """)
  void readsEachKindOfValue(String property, String written, String meant) {
    Loaded loaded = Loaded.thread(property + " => " + written + ";", SET);
    assertThat(loaded.value("app.t", property)).isEqualTo(meant);
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void theOutermostAssociationWins() {
    List<String> layers =
        List.of(
            "process",
            "base type",
            "type",
            "base implementation",
            "implementation",
            "subcomponent",
            "refinement",
            "contained",
            "contained in a block",
            "outer contained");
    for (int present = 1; present <= layers.size(); present++) {
      int strongest = present;
      Object[] values =
          IntStream.rangeClosed(1, layers.size())
              .mapToObj(i -> i <= strongest ? "Priority => " + i : "Own::Frame => " + i + " ms")
              .toArray();
      Loaded loaded =
          Loaded.of(
              """
              process A properties %s; end A;
              thread B properties %s; end B;
              thread T extends B properties %s; end T;
              thread implementation B.i properties %s; end B.i;
              thread implementation T.i extends B.i properties %s; end T.i;
              process implementation A.base subcomponents t: thread T {%s;}; end A.base;
              process implementation A.i extends A.base
              subcomponents t: refined to thread T.i {%s;};
              properties %s applies to t; end A.i;
              system implementation Top.i subcomponents app: process A.i {%s applies to t;};
              properties %s applies to app.t; end Top.i;
              """
                  .formatted(values),
              SET);
      assertThat(loaded.value("app.t", "Priority"))
          .as(layers.get(present - 1))
          .isEqualTo("" + present);
    }
  }

  @Test
  void eachValueKnowsItsOriginAndLine() {
    Loaded loaded =
        Loaded.of(
            """
        thread T properties Priority => 1; end T;
        process A properties Period => 9 ms; end A;
        process implementation A.i subcomponents t: thread T; end A.i;
        system implementation Top.i subcomponents app: process A.i; end Top.i;
        """);
    assertThat(
            Stream.of("Priority", "Period", "Deadline")
                .map(name -> (Lookup.Found) loaded.lookup("app.t", name))
                .map(
                    found ->
                        found.origin()
                            + " "
                            + found.location().file()
                            + ":"
                            + found.location().line()))
        .containsExactly(
            "EXPLICIT 0.aadl:1",
            "INHERITED 0.aadl:2",
            "DEFAULT Timing_Properties.aadl:" + loaded.property("Deadline").location().line());
    assertThat(loaded.value("app.t", "Deadline")).isEqualTo("9 ms");
    assertThat(loaded.value("app.t", "Dispatch_Protocol")).isEqualTo("absent");
  }

  @Test
  void anInheritedDeadlineBeatsTheDefaultFromTheOwnPeriod() {
    Loaded loaded =
        Loaded.of(
            """
        thread T properties Period => Own::Frame; Own::Frame => 8 ms; end T;
        process A properties Deadline => 3 ms; Own::Frame => 1 ms; end A;
        process implementation A.i subcomponents t: thread T; end A.i;
        system implementation Top.i subcomponents app: process A.i; end Top.i;
        """,
            SET);
    assertThat(loaded.value("app.t", "Period")).isEqualTo("8 ms");
    assertThat(loaded.value("app.t", "Deadline")).isEqualTo("3 ms");
  }

  @Test
  void appendingGathersFromTheEnclosingComponentInwards() {
    Loaded loaded =
        Loaded.of(
            """
        thread T properties Own::Tags +=> ("type"); end T;
        thread implementation T.i properties Own::Tags +=> ("impl"); end T.i;
        process A properties Own::Tags => ("process"); end A;
        process implementation A.i subcomponents t: thread T.i {Own::Tags +=> ("sub");}; end A.i;
        system implementation Top.i subcomponents app: process A.i;
        properties Own::Tags => ("root"); end Top.i;
        """,
            SET);
    assertThat(loaded.value("app.t", "Own::Tags"))
        .isEqualTo("(\"process\", \"type\", \"impl\", \"sub\")");
  }

  @Test
  void referencesStartWhereTheyAreWritten() {
    Loaded loaded =
        Loaded.of(
            """
        system Node end Node;
        system implementation Node.i subcomponents app: process; cpu: processor [2];
        properties Actual_Processor_Binding => (reference (cpu[2])) applies to app; end Node.i;
        system implementation Top.i subcomponents n: system Node.i [2]; end Top.i;
        """);
    assertThat(loaded.value("n[1].app", "Actual_Processor_Binding"))
        .isEqualTo("(reference (n[1].cpu[2]))");
    assertThat(loaded.value("n[2].app", "Actual_Processor_Binding"))
        .isEqualTo("(reference (n[2].cpu[2]))");
  }

  @Test
  void aValueInBindingFollowsTheProcessorAndIsUnknownWithoutOne() {
    Loaded loaded =
        Loaded.of(
            """
        processor Fast end Fast; processor Slow end Slow;
        thread T properties Priority => 1; Priority => 2 in binding (Fast); end T;
        process A end A; process implementation A.i subcomponents t: thread T [3]; end A.i;
        system implementation Top.i
        subcomponents app: process A.i; fast: processor Fast; slow: processor Slow;
        properties
          Actual_Processor_Binding => (reference (fast)) applies to app.t[1];
          Actual_Processor_Binding => (reference (slow)) applies to app.t[2];
        end Top.i;
        """);
    assertThat(loaded.value("app.t[1]", "Priority")).isEqualTo("2");
    assertThat(loaded.value("app.t[2]", "Priority")).isEqualTo("1");
    assertThat(loaded.value("app.t[3]", "Priority")).startsWith("unknown: it depends on a binding");
  }

  @Test
  void anAssignmentWinsAndDefaultsFollowIt() {
    Loaded before = Loaded.thread("Period => 5 ms;");
    var assignment =
        new Assignment(
            before.at("app.t"),
            before.property("Period"),
            new Value.Num(Rational.of(2000)),
            new Location("result", 1, 1));
    var after = new Loaded(before.model().with(List.of(assignment)));
    assertThat(after.value("app.t", "Deadline")).isEqualTo("2 ns");
    assertThat(before.value("app.t", "Deadline")).isEqualTo("5 ms");
  }

  @Test
  void theUsersProjectSetReplacesOursAndTimesStayInPicoseconds() {
    String project =
        """
        property set AADL_Project is
          Supported_Dispatch_Protocols: type enumeration (Periodic, Interrupt);
          Time_Units: type units (us, ms => us * 1000, tick => ms * 10);
        end AADL_Project;
        """;
    Loaded loaded = Loaded.thread("Dispatch_Protocol => Interrupt; Period => 2 tick;", project);
    assertThat(loaded.value("app.t", "Dispatch_Protocol")).isEqualTo("Interrupt");
    assertThat(((Lookup.Found) loaded.lookup("app.t", "Period")).value())
        .isEqualTo(new Value.Num(Rational.ofLong(20_000_000_000L)));
    assertThat(refusal(() -> Loaded.thread("Dispatch_Protocol => Sporadic;", project)))
        .contains("Sporadic is not declared");
  }

  @Test
  void everyBundledPropertyHasATypeAndAReadableDefault() {
    Loaded loaded = Loaded.thread("none;");
    List<Property> all =
        loaded.model().properties().names().stream()
            .flatMap(name -> loaded.model().properties().find(name).stream())
            .toList();
    assertThat(all).hasSizeGreaterThan(200).allMatch(property -> property.type().isPresent());
    assertThat(all)
        .noneMatch(
            property ->
                loaded.model().lookup(loaded.at("app.t"), property) instanceof Lookup.Unreadable);
  }

  @Test
  void aPortHasTheSizeOfItsData() {
    Loaded loaded =
        Loaded.of(
            """
        with Base_Types;
        device D features i: in data port; o: out data port Base_Types::Integer_32; end D;
        system implementation Top.i subcomponents a: device D; b: device D;
        connections c: port a.o -> b.i; end Top.i;
        """);
    assertThat(loaded.value("a.o", "Data_Size")).isEqualTo("4 Bytes");
    assertThat(loaded.value("c", "Data_Size")).isEqualTo("4 Bytes");
  }
}

package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The model as it is printed, and what its modes and faults mean for a verdict. */
class ModelCommandTest {
  private static final String MODEL =
      """
      package Lift public with Vendor;
        thread Step
          features i: in data port; o: out data port;
          flows from: flow source o; into: flow sink i;
          properties Priority => Vendor::Rank;
        end Step;
        process App end App;
        process implementation App.i
          subcomponents a: thread Step {Period => 5 ms in modes (up), 50 ms;}; b: thread Step;
          connections c: port a.o -> b.i;
          flows f: end to end flow a.from -> c -> b.into {Latency => 0 ms .. 30 ms;};
          modes up: initial mode; idle: mode;
          properties Period => 20 ms;
        end App.i;
        system Car end Car;
        system implementation Car.i subcomponents app: process App.i; end Car.i;
      end Lift;
      """;

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeModel() throws IOException {
    file = Files.writeString(folder.resolve("lift.aadl"), MODEL);
  }

  private int verdict(String formula) {
    return Invocation.of("eval", formula, file).exitCode();
  }

  @Test
  void rowsLeaveOutWhatIsModalOrUnknown() {
    Invocation run = Invocation.of("model", file, "--format", "tsv");
    assertThat(run.out().replace('\t', ' '))
        .isEqualTo(
            """
            . category system
            app category process
            app.a category thread
            app.a.o connection app.b.i
            app.b category thread
            app.b deadline 20000000000
            app.b period 20000000000
            app.f flow app.a,app.b
            """);
    assertThat(run.err()).contains("lift.aadl:1:26: warning: Vendor is not among the inputs");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void theTreeAndJsonShowModesOriginsAndDoubts() {
    assertThat(Invocation.of("model", file).out())
        .contains(
            "    a: thread Lift::Step\n",
            "      Period => 5 ms, while app is in up\n",
            "      Period => 20 ms (inherited)\n",
            "      Priority => unknown: property set Vendor",
            "    c: port connection app.a.o -> app.b.i\n")
        .endsWith("4 components (2 threads), 1 connection, 1 flow\n");
    assertThat(Invocation.of("model", file, "--format", "json").out().replaceAll("\\s", ""))
        .contains(
            "\"Period\":{\"modeOf\":\"app\",\"byMode\":{\"up\":{\"value\":5000000000,",
            "\"Period\":{\"value\":20000000000,\"origin\":\"inherited\"",
            "\"steps\":[\"app.a.from\",\"app.c\",\"app.b.into\"]");
  }

  @Test
  void whyNamesTheLineOfAValue() {
    assertThat(Invocation.of("model", file, "--why", "APP.b.period").out())
        .isEqualTo(
            "app.b.Period => 20 ms\n  inherited from an enclosing component, set at %s:13:16\n"
                .formatted(file));
    assertThat(Invocation.of("model", file, "--why", "app.b.Deadline").out())
        .contains("default, taken from Period");
    Invocation misspelt = Invocation.of("model", file, "--why", "app.b.Perod");
    assertThat(misspelt.err()).contains("did you mean Period?");
    assertThat(misspelt.exitCode()).isEqualTo(2);
  }

  @Test
  void aClauseMustHoldInEveryModeUnlessOneIsPicked() {
    String formula = "forall t: thread : t.Period <= 20 ms";
    Invocation all = Invocation.of("eval", formula, file);
    assertThat(all.exitCode()).isEqualTo(1);
    assertThat(all.out()).contains("idle");
    assertThat(Invocation.of("eval", formula, file, "--mode", "app=up").exitCode()).isZero();
  }

  @Test
  void aClauseThatNeedsAMissingSetIsUnknown() {
    assertThat(verdict("forall t: thread : t.Priority > 0")).isEqualTo(3);
    assertThat(verdict("forall t: thread | defined(t.Priority) : false")).isEqualTo(3);
    assertThat(verdict("forall t: thread : !explicit(t.Vendor::Colour)")).isEqualTo(3);
  }

  @Test
  void aConnectionThatRunsTheWrongWayProvesNothing() throws IOException {
    String noFlow = "count(f: flow | true) = 0";
    String noneIntoB = "forall c: connection : path(destination(c)) != \"app.b\"";
    assertThat(verdict(noFlow)).isEqualTo(1);
    assertThat(verdict(noneIntoB)).isEqualTo(1);

    Files.writeString(file, MODEL.replace("a.o -> b.i", "b.i -> a.o"));
    assertThat(verdict(noFlow)).isEqualTo(3);
    assertThat(verdict(noneIntoB)).isEqualTo(3);
    assertThat(verdict("forall f: flow : size(steps(f)) < 2")).isEqualTo(3);
    assertThat(verdict("forall c: connection : kind(c) = \"port\"")).isZero();
  }
}

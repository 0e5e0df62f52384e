package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples of the analyses, from the command line to the written model. */
class RunCommandTest {
  private static final Path DRAFT = Invocation.sample("aircraft-draft");

  @TempDir Path folder;

  private Invocation run(Path model) {
    return Invocation.of("run", model, "--out", folder.resolve("out"));
  }

  @Test
  void theDraftBecomesTheDeployedAircraftOnWhichEverythingHolds() throws IOException {
    Invocation run = run(DRAFT);
    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(run.out()).contains("6 of 6 analyses finished");

    assertThat(associations(folder.resolve("out/result.aadl")))
        .isEqualToIgnoringWhitespace(associations(Invocation.sample("aircraft/deployed.aadl")));
    Invocation check = Invocation.of("check", DRAFT, folder.resolve("out"));
    assertThat(check.out()).contains("Aircraft_Draft_Result::Aircraft.impl", "13 clauses: 13 hold");
    assertThat(run(DRAFT).out().lines().filter(line -> line.startsWith("   reused"))).hasSize(6);
  }

  private static String associations(Path file) throws IOException {
    String text = Files.readString(file).replaceAll("--.*", "");
    return text.substring(text.indexOf("properties"), text.indexOf("end Aircraft.impl"));
  }

  @Test
  void theAircraftHoldsAndTheEditBreaksTwoOtherTeamsAssumptions() {
    assertThat(Invocation.of("check", Invocation.sample("aircraft")).out())
        .contains("13 clauses: 13 hold");

    Invocation broken = Invocation.of("check", Invocation.sample("aircraft-broken"));

    assertThat(broken.exitCode()).isEqualTo(1);
    assertThat(broken.out())
        .contains(
            "Violated: frequency-scaling assumes deadline-monotonic",
            "Violated: thread-safety assumes fixed-priorities",
            "A run that breaks the clause");
  }

  @Test
  void theEditThatTheDraftSuggestsIsARace() throws IOException {
    Path model = Files.createDirectory(folder.resolve("model"));
    Files.writeString(
        model.resolve("draft.aadl"),
        Files.readString(DRAFT.resolve("draft.aadl")).replaceAll("-- (properties|  Period)", "$1"));

    Invocation run =
        Invocation.of(
            "run",
            model,
            Invocation.sample("aircraft/design"),
            "--only",
            "secure-allocation,bin-packing,frequency-scaling,thread-safety",
            "--out",
            folder.resolve("out"));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .containsIgnoringWhitespaces(
            "mission.planner, which writes it, can interrupt mission.navigator");
  }

  @Test
  void theRoverIsStoppedBeforeASpeedThatWouldMissADeadline() throws IOException {
    Path rover = Invocation.sample("rover");
    Invocation stopped = run(rover);
    assertThat(stopped.exitCode()).isEqualTo(1);
    assertThat(stopped.out()).contains("the assumption deadline-monotonic is violated");
    assertThat(folder.resolve("out")).doesNotExist();

    String text = Files.readString(rover.resolve("rover.aadl"));
    Path model = Files.createDirectory(folder.resolve("model")).resolve("rover.aadl");
    Files.writeString(model, text.replace("(RMS)", "(DMS)"));
    assertThat(
            Invocation.of(
                    "run", model, "--only", "frequency-scaling", "--out", folder.resolve("out"))
                .out())
        .contains("controller: speed 0.36", "Passed");

    Files.writeString(
        model,
        text.replace("(RMS);", "(RMS); Proviso_Scheduling::Speed => 0.36;")
            .replace("\npublic", "\npublic with Proviso_Scheduling;"));
    Invocation late = Invocation.of("eval", "forall t: thread : G !Late(t)", model);
    assertThat(late.exitCode()).isEqualTo(1);
    assertThat(late.out()).contains("t = motion.stop");
  }

  @Test
  void lintFindsABadCommand() throws IOException {
    Path contract = Files.writeString(folder.resolve("c.yaml"), "name: a\ncommand: {rn: [x]}\n");

    Invocation lint = Invocation.of("lint", "--contracts", contract);

    assertThat(lint.exitCode()).isEqualTo(2);
    assertThat(lint.err()).contains("c.yaml:2:", "run");
  }

  @Test
  void thePythonExampleFeedsTheBuiltInAnalyses() {
    Invocation run =
        Invocation.of(
            "run",
            Invocation.sample("own-analysis"),
            "--out",
            folder.resolve("out"),
            "--format",
            "json");

    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(run.out())
        .containsIgnoringWhitespaces(
            "\"analysis\": \"priorities\", \"path\": \"flight.estimator\", \"property\": \"Priority\", \"value\": 99",
            "\"root\": \"Aircraft_POSIX_Result::Aircraft.impl\"");
  }

  private Path twoThreads(int worst) throws IOException {
    Path model = Files.createDirectories(folder.resolve("model"));
    Files.writeString(model.resolve("proviso.yaml"), "root: M::S.i\nuse: [schedulability]\n");
    Files.writeString(
        model.resolve("m.aadl"),
        """
        package M public
          thread T properties Period => 10 ms; Compute_Execution_Time => 1 ms .. %d ms; end T;
          process P end P;
          process implementation P.i subcomponents a: thread T; b: thread T; end P.i;
          system S end S;
          system implementation S.i
          subcomponents x: process P.i; c: processor {Scheduling_Protocol => (RMS);};
          properties Actual_Processor_Binding => (reference (c)) applies to x;
          end S.i;
        end M;
        """
            .formatted(worst));
    return model;
  }

  @Test
  void aNamedResultIsCheckedInPlaceOfTheProjectsRoot() throws IOException {
    Path model = twoThreads(4);
    run(model);
    Path out = folder.resolve("out");

    assertThat(Invocation.of("check", model, out).out())
        .contains("M_Result::S.i", "4 clauses: 4 hold");
    assertThat(Invocation.of("check", model, out.resolve("result.aadl")).out())
        .contains("M_Result::S.i");
    assertThat(Invocation.of("check", model, out, "--root", "M::S.i").out())
        .contains("M::S.i")
        .doesNotContain("M_Result");
  }

  @Test
  void aStaleResultProvesNothing() throws IOException {
    run(twoThreads(4));
    Path out = folder.resolve("out");

    Invocation stale = Invocation.of("check", twoThreads(6), out);
    assertThat(stale.exitCode()).isEqualTo(3);
    assertThat(stale.out())
        .containsIgnoringWhitespaces("schedulability is stale: Compute_Execution_Time changed");
    assertThat(Invocation.of("check", twoThreads(9), out).out())
        .contains("Violated: schedulability guarantees covers-demand");
    assertThat(Invocation.of("check", twoThreads(4), out).exitCode()).isZero();

    Files.delete(out.resolve(".proviso-inputs.json"));
    assertThat(Invocation.of("check", twoThreads(4), out).exitCode()).isEqualTo(3);
  }

  @Test
  void aDanglingLinkIsRefused() throws IOException {
    Files.createSymbolicLink(folder.resolve("out"), folder.resolve("nowhere"));

    Invocation refused = run(twoThreads(4));

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("is a link to nothing");
  }
}

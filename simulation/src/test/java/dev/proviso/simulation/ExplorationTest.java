package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.simulation.explore.Design;
import dev.proviso.simulation.explore.Exploration;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorationTest {
  @TempDir private Path folder;
  private final List<Long> progress = new ArrayList<>();

  private Exploration explore(String project) {
    return explore(project, job(10, 2, 2), job(20, 6, 6));
  }

  private Exploration explore(String project, String... threads) {
    Workspace workspace = new Rig(folder).threads("RMS", threads).project(project).workspace();
    CheckOptions usual = CheckOptions.defaults();
    var options =
        new CheckOptions(
            false,
            false,
            false,
            List.of(),
            usual.tools().withJobs(3),
            Optional.empty(),
            (what, done, all) -> progress.add(done));
    return Exploration.of(workspace, Scenario.of(workspace), options);
  }

  @Test
  void theFrontHasTheUnbeatenDesignsWhoseContractsHold() {
    Exploration found =
        explore(
            """
            use: observed-timing
            explore:
              vary: {cpu.Speed: [0.25, 0.5, 1], app.t0.Period: [5 ms, 10 ms]}
              minimize:
                speed: "max(p: processor : p.Speed)"
                response: LongestDelay("app.t1.release", "app.t1.complete")
            """);
    assertThat(found.designs().stream().map(Design::verdict))
        .containsExactly("violated", "violated", "violated", "holds", "holds", "holds");
    assertThat(
            found.front().stream()
                .map(d -> d.values() + " " + d.scores().get(1).orElseThrow().brief()))
        .containsExactly("[0.5, 10 ms] 20 ms", "[1, 10 ms] 8 ms");
    assertThat(found.simulated()).isTrue();
    assertThat(progress).isSorted().contains(0L, 3L, 6L);
  }

  @Test
  void parametersConstantsAndFormulasCanBeVaried() {
    new Rig(folder)
        .write(
            "own.yaml",
            """
            name: own
            parameters: {most: 0}
            assumes:
              bounded: AtMost("x", most)
              light: "forall t: thread : t.Compute_Execution_Time.max <= 3 ms"
            """);
    Exploration found =
        explore(
            """
            contracts: own.yaml
            simulation: {constants: {level: 0}, plant: {signals: {x: level}}}
            explore:
              vary: {most: [1, 5], level: [2, 4, 6], work: [1 ms, 2 ms]}
              set: {thread.Compute_Execution_Time: work .. 2 * work}
              maximize: {x: Highest("x")}
            """);
    assertThat(found.count(Status.PASSED)).isEqualTo(2);
    assertThat(found.front()).map(Design::values).containsExactly(List.of("5", "4", "1 ms"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          cpu.Speed: [0.1] | unknown
          margin: [2] | unknown
          app.t0.Deadline: [9 ms] | holds
          cpu.Speed: [0.1], app.t0.Priority: [3] | holds
          cpu.Speed: [0.1], app.t0.Priority: [9] | violated
          """)
  void anOutputThatTheDesignMakesStaleIsUnwritten(String varied, String verdict) {
    new Rig(folder)
        .write(
            "own.yaml",
            """
            name: own
            parameters: {margin: 1}
            inputs: [processor.Speed]
            outputs: [thread.Priority]
            guarantees: {low: "forall t: thread : t.Priority < 5"}
            """);
    Exploration found =
        explore(
            "contracts: own.yaml\nexplore: {vary: {" + varied + "}}",
            job(10, 2, 2) + "Priority => 1;");
    assertThat(found.designs()).map(Design::verdict).containsExactly(verdict);
  }

  @Test
  void aValueMayBeInheritedByOnlySome() {
    Exploration found =
        explore(
            "use: observed-timing\nexplore: {vary: {app.Period: [5 ms, 20 ms]}}",
            job(10, 2, 2),
            "Compute_Execution_Time => 6 ms .. 6 ms;");
    assertThat(found.designs()).map(Design::verdict).containsExactly("violated", "holds");
  }

  @Test
  void aDesignThatCannotBeJudgedLeavesTheFrontUndecided() {
    Exploration found =
        explore("use: observed-timing\nexplore: {vary: {app.t0.Deadline: [10 ms, 11 ms]}}");
    assertThat(found.designs().get(1).reason()).contains("beyond its Period");
    assertThat(found.front()).hasSize(1);
    assertThat(found.status()).isEqualTo(Status.UNDECIDED);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theFrontIsWhatComparingEveryPairGives(int objectives) {
    String formulas =
        IntStream.range(0, objectives)
            .mapToObj(i -> "o%d: (%d * n * n + %d * n) %% 23".formatted(i, 3 + 4 * i, 5 + i))
            .collect(joining(", "));
    Exploration found =
        explore(
            "explore: {vary: {n: %s}, set: {app.t0.Priority: n}, maximize: {%s}}"
                .formatted(IntStream.range(0, 60).boxed().toList(), formulas));
    BiPredicate<Design, Design> noWorse =
        (a, b) ->
            IntStream.range(0, objectives)
                .allMatch(
                    i ->
                        a.scores().get(i).orElseThrow().number()
                            >= b.scores().get(i).orElseThrow().number());
    assertThat(found.front())
        .containsExactlyInAnyOrderElementsOf(
            found.designs().stream()
                .filter(
                    d ->
                        found.designs().stream()
                            .noneMatch(o -> noWorse.test(o, d) && !noWorse.test(d, o)))
                .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          vary: {app.t0.Perod: [1 ms]} | unknown property Perod
          vary: {app.t7.Period: [1 ms]} | the model has no element app.t7
          vary: {app.t0.Period: [1]} | expected
          vary: {app.t0.Period: []} | list the values
          vary: {app.Period: [1 ms]} | set app.t0.Period instead
          vary: {n: [1 ms]}, set: {process.Period: n} | this Period changes nothing
          vary: {app.Priority: [1], thread.Priority: [2]} | this Priority changes nothing
          vary: {cpu.Period: [1 ms]} | it applies to nothing in cpu
          vary: {speed: [1, 2]} | speed changes nothing
          vary: {thread.Period: [1 ms], app.t0.Period: [2 ms]} | is given two values
          vary: {cpu.Speed: [1]}, minimize: {a: true} | an objective is a plain number or a time
          vary: {n: [1]}, set: {cpu.Speed: n}, minimize: {n: 2 * n} | needs another name
          """)
  void aFaultInTheSectionIsLocated(String section, String cause) {
    assertThatThrownBy(() -> explore("explore: {" + section + "}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("proviso.yaml:1:")
        .hasMessageContaining(cause);
  }
}

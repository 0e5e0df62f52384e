package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code plan}, {@code lint}, {@code contracts} and {@code init}. */
class AuthoringCommandsTest {
  private static final Path AIRCRAFT = Invocation.sample("aircraft");

  @TempDir private Path folder;

  @Test
  void planSaysWhyEachAnalysisFollowsAnother() {
    assertThat(Invocation.of("plan", AIRCRAFT).out())
        .startsWith(
            "Run the analyses in this order:\n 1. secure-allocation\n 2. bin-packing\n      after secure-allocation, which writes thread.Not_Colocated\n")
        .contains("after frequency-scaling, which writes processor.Speed");
  }

  @Test
  void planListsWhatAChangeMakesStale() {
    assertThat(Invocation.of("plan", AIRCRAFT, "--changed", "thread.Period").out())
        .contains("1. bin-packing\n      uses thread.Period", "battery-scheduling")
        .doesNotContain("secure-allocation");
    Invocation misspelt = Invocation.of("plan", AIRCRAFT, "--changed", "thread.Perod");
    assertThat(misspelt.exitCode()).isEqualTo(2);
    assertThat(misspelt.err()).contains("did you mean Period?");
  }

  @Test
  void aNameStaysTextInGraphsAndOnTheTerminal() throws IOException {
    Path contracts =
        write(
            "c.yaml",
            "name: \"a\\\"]; <b>\\e[2J\\\\\"\noutputs: bus.Latency\n---\nname: z\ninputs: bus.Latency\n");
    Function<String, String> plan =
        format ->
            Invocation.of("plan", AIRCRAFT, "--contracts", contracts, "--format", format).out();
    assertThat(plan.apply("dot"))
        .contains(
            "n0 [label=\"a\\\"]; <b><U+001B>[2J\\\\\"];", "n0 -> n1 [label=\"bus.Latency\"];");
    assertThat(plan.apply("mermaid"))
        .contains("n0[\"a#34;#93;#59; #60;b#62;#27;#91;2J#92;\"]", "n0 -->|\"bus.Latency\"| n1");
    assertThat(plan.apply("text")).doesNotContain("\u001b");
  }

  @Test
  void lintExitsByWhatItFinds() throws IOException {
    String rule =
        "name: a\nassumes:\n  slow: \"forall t: thread : t.Period > 9 ms\"\n  other: \"forall t: thread : t.%s\"\n";
    assertThat(
            Invocation.of("lint", "--contracts", write("c.yaml", rule.formatted("Period < 1 sec")))
                .exitCode())
        .isZero();
    Invocation contradiction =
        Invocation.of("lint", "--contracts", write("c.yaml", rule.formatted("Period < 1 ms")));
    assertThat(contradiction.exitCode()).isEqualTo(1);
    assertThat(contradiction.out())
        .contains("c.yaml:4:3: these clauses contradict each other", "a/slow", "a/other");
    Invocation error =
        Invocation.of("lint", "--contracts", write("c.yaml", rule.formatted("Rank < 1")));
    assertThat(error.exitCode()).isEqualTo(2);
    assertThat(error.err())
        .contains("c.yaml:4:32: error: unknown property Rank", "proviso lint FOLDER");
    Path set =
        write("own.aadl", "property set Own is Rank: aadlinteger applies to (thread); end Own;");
    assertThat(Invocation.of("lint", set, "--contracts", folder.resolve("c.yaml")).exitCode())
        .isZero();
  }

  @Test
  void aShownContractCanBeCopiedAndChecked() throws IOException {
    assertThat(Invocation.of("contracts").out()).containsPattern("osate-weight +OSATE's");
    Path copy = write("copy.yaml", Invocation.of("contracts", "thread-safety").out());
    assertThat(Invocation.of("check", AIRCRAFT, "--contracts", copy).exitCode()).isZero();
    assertThat(Invocation.of("contracts", "bin-pakcing").err())
        .contains("did you mean bin-packing?");
  }

  @Test
  void initWritesAProjectThatWorksAndNeverOverwritesOne() throws IOException {
    try (Stream<Path> files = Files.walk(AIRCRAFT)) {
      for (Path file : files.filter(file -> file.toString().endsWith(".aadl")).toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    assertThat(Invocation.of("init", folder).exitCode()).isZero();
    String written = Files.readString(folder.resolve("proviso.yaml"));
    assertThat(written)
        .contains(
            "root: ", "\n  - bin-packing\n", "# - osate-bin-packing  # in place of bin-packing");
    assertThat(Invocation.of("plan", folder).out()).contains("battery-scheduling");
    assertThat(Invocation.of("init", folder).err()).contains("already exists");
    assertThat(folder.resolve("proviso.yaml")).hasContent(written);
  }

  @Test
  void aMisspeltParameterIsAnErrorAndNotAnIgnoredSetting() {
    Invocation run = Invocation.of("plan", AIRCRAFT, "--set", "larger_priority_win=false");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("did you mean larger_priority_wins?");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}

package dev.proviso.promela.spin;

import static dev.proviso.promela.spin.Programs.counter;
import static dev.proviso.promela.spin.Programs.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is compiled and searched, and what is taken from earlier work. */
class ReuseTest {
  @TempDir Path folder;
  private SpinSettings settings;

  /** The only compiler notes its first option, the level of optimisation, at each call. */
  @BeforeEach
  void countCompiles() throws Exception {
    SpinSettings usual = Programs.settingsIn(folder);
    Toolchain real = Programs.tools(usual);
    Path log = Files.createFile(folder.resolve("compiles"));
    Programs.script(
        folder.resolve("bin/gcc"),
        "echo $1 >> %s; exec %s \"$@\"".formatted(log, real.compilers().get(0)));
    settings =
        Programs.withPath(Programs.withSpin(usual, real.spin()), List.of(folder.resolve("bin")));
  }

  private List<String> compiles() throws IOException {
    return Files.readAllLines(folder.resolve("compiles"));
  }

  /** Each real run of this search reports another process number. */
  private static Search telling(String parameters) {
    String program =
        "byte x; init { c_code { printf(\"@! %d\\n\", getpid()); }; x = 1 }\nltl c { [] (x < 5) }";
    return Search.ofClaim("telling", program, "c").withParameters(parameters);
  }

  private static List<String> findings(SpinSettings settings, Search search) {
    try (Spin spin = new Spin(settings)) {
      List<String> findings = spin.run(search).findings();
      assertThat(findings).hasSize(1);
      return findings;
    }
  }

  @Test
  void concurrentSearchesOfOneProgramShareOneCompile() throws IOException {
    try (Spin spin = new Spin(settings.withJobs(4).withCache(null))) {
      IntStream.rangeClosed(1, 12)
          .mapToObj(modulus -> spin.submit(counter(modulus % 2 == 0 ? "small" : "grows", modulus)))
          .toList()
          .forEach(
              result -> assertThat(result.join().outcome()).isNotInstanceOf(Outcome.Unknown.class));
    }
    assertThat(compiles()).containsOnlyOnce("-O0");
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void equalSearchesRunOnceEvenWithoutACache() {
    try (Spin spin = new Spin(settings.withCache(null))) {
      assertThat(spin.run(telling("a")))
          .isEqualTo(spin.run(telling("a")))
          .isNotEqualTo(spin.run(telling("b")));
    }
  }

  @Test
  void aLaterRunRepeatsOnlyTheSearchesThatChanged() throws IOException {
    List<String> first = findings(settings, telling("a"));
    assertThat(findings(settings, telling("a"))).isEqualTo(first);
    assertThat(findings(settings, telling("b"))).isNotEqualTo(first);
    assertThat(compiles()).containsExactly("-O0");
  }

  @Test
  void anotherCompilerMeansAnotherSearch() throws IOException {
    List<String> first = findings(settings, telling("a"));
    Path compiler = folder.resolve("bin/gcc");
    Files.writeString(compiler, Files.readString(compiler) + "# upgraded\n");
    assertThat(findings(settings, telling("a"))).isNotEqualTo(first);
  }

  @Test
  void everyKindOfResultComesBackFromTheCacheUnchanged() {
    List<Search> searches =
        List.of(
            counter("small", 5),
            counter("small", 9),
            counter("grows", 3),
            counter("natural", 9).withParameters("9 4"));
    List<List<SearchResult>> runs = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      try (Spin spin = new Spin(settings)) {
        runs.add(searches.stream().map(spin::run).toList());
      }
    }
    assertThat(runs.get(0)).doesNotHaveDuplicates().isEqualTo(runs.get(1));
  }

  @Test
  void anUnknownIsNotRemembered() {
    Search deep = counter("natural", 200_000);
    assertThat(outcome(settings.withMemoryBytes(4 << 20), deep))
        .isInstanceOf(Outcome.Unknown.class);
    assertThat(outcome(settings, deep)).isInstanceOf(Outcome.Exhausted.class);
  }

  @Test
  void aDamagedCacheIsRebuilt() throws IOException {
    Outcome first = outcome(settings, counter("small", 9));
    for (Path file : Programs.filesIn(folder.resolve("cache"))) {
      byte[] bytes = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
    }
    assertThat(outcome(settings, counter("small", 9))).isEqualTo(first);
    assertThat(compiles()).hasSize(2);
  }

  @Test
  void aCacheThatCannotBeWrittenIsHarmless() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(outcome(settings.withCache(file), counter("small", 9)))
        .isInstanceOf(Outcome.Counterexample.class);
  }

  @Test
  void aSearchKnownToBeLargeIsOptimisedAtOnce() throws IOException {
    assertThat(outcome(settings, counter("small", 5).withExpectedStates(3_000_000)))
        .isInstanceOf(Outcome.Exhausted.class);
    assertThat(compiles()).containsExactly("-O2");
  }

  @Test
  void aSearchThatDragsOnRestartsWithTheOptimisedVerifier() throws IOException {
    // The first run of this search hangs, and the second does not.
    String program =
        """
        byte x;
        init {
          c_code {
            if (access("ran", F_OK) != 0) { fopen("ran", "w"); printf("@! slow\\n"); fflush(stdout); pause(); }
            printf("@! fast\\n");
          };
          x = 1
        }
        ltl c { [] (x < 5) }
        """;
    try (Spin spin = new Spin(settings)) {
      SearchResult result = spin.run(Search.ofClaim("drags", program, "c"));
      assertThat(result.outcome()).isInstanceOf(Outcome.Exhausted.class);
      assertThat(result.findings()).containsExactly("slow", "fast");
    }
    assertThat(compiles()).containsExactly("-O0", "-O2");
  }

  @ParameterizedTest
  @CsvSource({"64, 1, 8, 8", "8, 2, 8, 3", "1, 2, 8, 1"})
  void onlyAsManySearchesRunAsFitTheMemory(long machine, long each, int jobs, int expected) {
    assertThat(LocalRunner.fitting(machine << 30, each << 30, jobs)).isEqualTo(expected);
  }
}

package dev.proviso.promela.spin;

import static dev.proviso.promela.spin.Programs.assertUnknown;
import static dev.proviso.promela.spin.Programs.counter;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(
    named = "PROVISO_TEST_SLURM",
    matches = "true",
    disabledReason = "needs the one-node Slurm that .ci/with-slurm starts, as root")
class SlurmTest {
  @TempDir Path folder;
  private Path shared;
  private SpinSettings settings;

  @BeforeEach
  void useSlurm() throws IOException {
    shared = Files.createDirectory(folder.resolve("it's shared"));
    // The cache is common to the tests, so that each program is compiled once.
    settings =
        Programs.settingsIn(folder)
            .withCache(cache)
            .withExecutor(SpinSettings.Executor.SLURM)
            .withSharedFolder(shared);
  }

  @TempDir static Path cache;

  @AfterEach
  void nothingIsLeftBehind() throws InterruptedException {
    assertThat(shared).isEmptyDirectory();
    Programs.await(() -> slurm("squeue", "--noheader").isEmpty());
  }

  private String slurm(String... command) {
    try {
      return Children.run(List.of(command), folder, Duration.ofMinutes(1)).output().strip();
    } catch (SearchFailure | InterruptedException problem) {
      throw new AssertionError(problem);
    }
  }

  /** Reports its job number, and waits for as long as the file of its parameters exists. */
  private static Search waitingFor(Path file) {
    String program =
        """
        byte x;
        init {
          c_code {
            char gate[4000];
            fgets(gate, sizeof gate, fopen("parameters.txt", "r"));
            while (access(gate, F_OK) == 0) usleep(20000);
            printf("@! %s\\n", getenv("SLURM_JOB_ID"));
          };
          x = 1
        }
        ltl c { [] (x < 5) }
        """;
    return Search.ofClaim("waiting", program, "c").withParameters(file.toString());
  }

  private String awaitJobOtherThan(String earlier) throws InterruptedException {
    Supplier<String> running = () -> slurm("squeue", "--noheader", "--states=R", "--format=%i");
    Programs.await(() -> !List.of("", earlier).contains(running.get()));
    return running.get();
  }

  @Test
  void jobsGiveTheSameResultsAsLocalSearches() {
    List<Search> searches = List.of(counter("small", 5), counter("grows", 3));
    try (Spin remote = new Spin(settings);
        Spin local = new Spin(settings.withExecutor(SpinSettings.Executor.LOCAL).withCache(null))) {
      var results = searches.stream().map(remote::submit).toList();
      assertThat(results.stream().map(CompletableFuture::join))
          .noneMatch(result -> result.outcome() instanceof Outcome.Unknown)
          .containsExactlyElementsOf(searches.stream().map(local::run).toList());
    }
  }

  @Test
  void aLostJobIsSubmittedAgain() throws Exception {
    Path gate = Files.createFile(folder.resolve("gate"));
    try (Spin spin = new Spin(settings)) {
      CompletableFuture<SearchResult> result = spin.submit(waitingFor(gate));
      String first = awaitJobOtherThan("");
      slurm("scancel", first);
      String second = awaitJobOtherThan(first);
      Files.delete(gate);
      assertThat(result.join().outcome()).isInstanceOf(Outcome.Exhausted.class);
      assertThat(result.join().findings()).containsExactly(second);
    }
  }

  @Test
  void aJobLostTwiceIsUnknown() throws Exception {
    try (Spin spin = new Spin(settings)) {
      CompletableFuture<SearchResult> result = spin.submit(waitingFor(folder));
      String first = awaitJobOtherThan("");
      slurm("scancel", first);
      slurm("scancel", awaitJobOtherThan(first));
      assertUnknown(result.join().outcome(), Outcome.Cause.TOOL_FAILED, "lost the job twice");
    }
  }

  @Test
  void theTimeLimitHoldsOnTheNode() {
    assertUnknown(
        Programs.outcome(settings, waitingFor(folder).withBudget(Duration.ofMillis(300))),
        Outcome.Cause.TIME_LIMIT,
        "0.3 s");
  }

  @Test
  void closingCancelsTheJob() throws InterruptedException {
    try (Spin spin = new Spin(settings)) {
      var unused = spin.submit(waitingFor(folder));
      awaitJobOtherThan("");
    }
    assertThat(slurm("squeue", "--noheader", "--states=R,PD")).isEmpty();
  }

  @Test
  void aLimitAboveTheNodesMemoryDoesNotStopASmallSearch() {
    assertThat(
            Programs.outcome(
                settings.withMemoryBytes(64L << 30), waitingFor(folder.resolve("open"))))
        .isInstanceOf(Outcome.Exhausted.class);
  }
}

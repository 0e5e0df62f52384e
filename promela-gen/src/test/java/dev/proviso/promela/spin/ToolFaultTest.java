package dev.proviso.promela.spin;

import static dev.proviso.promela.spin.Programs.assertUnknown;
import static dev.proviso.promela.spin.Programs.counter;
import static dev.proviso.promela.spin.Programs.outcome;
import static dev.proviso.promela.spin.Programs.script;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No failure of a tool or a folder may give an answer, stay in the cache or leave anything. */
class ToolFaultTest {
  private static final Search FALSE_CLAIM = counter("small", 9);

  @TempDir Path folder;
  private SpinSettings settings;
  private Toolchain real;

  @BeforeEach
  void findTools() throws Exception {
    settings = Programs.settingsIn(folder);
    real = Programs.tools(settings);
  }

  @AfterEach
  void nothingIsLeftBehind() throws InterruptedException {
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    Programs.await(() -> Programs.processesIn(folder).isEmpty());
  }

  private SpinSettings withCompiler(String body) throws IOException {
    Path bin = script(folder.resolve("bin/gcc"), body).getParent();
    return Programs.withPath(Programs.withSpin(settings, real.spin()), List.of(bin));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 0 | wrote no verifier",
        "echo no licence; exit 1 | status 1: no licence",
        "kill -9 $$ | was killed",
        "echo rubbish > pan.c | C compiler",
      })
  void aBrokenSpinIsNamedAndNotRemembered(String body, String reason) throws IOException {
    Path spin = script(folder.resolve("spin"), body);
    assertUnknown(
        outcome(Programs.withSpin(settings, spin), FALSE_CLAIM), Outcome.Cause.TOOL_FAILED, reason);
    assertThat(Programs.filesIn(folder.resolve("cache"))).isEmpty();
  }

  @Test
  void aHangingSpinIsKilledWithItsChildren() throws IOException {
    Path sleeper = script(folder.resolve("sleeper"), "while :; do sleep 1; done");
    Path spin = script(folder.resolve("spin"), sleeper + " & wait");
    assertUnknown(
        outcome(Programs.withSpin(settings, spin).withTimeout(Duration.ofMillis(400)), FALSE_CLAIM),
        Outcome.Cause.TIME_LIMIT,
        "Spin",
        "--timeout");
  }

  @Test
  void aSpinThatIsNamedButAbsentIsNotReplaced() {
    assertUnknown(
        outcome(Programs.withSpin(settings, folder.resolve("nowhere")), FALSE_CLAIM),
        Outcome.Cause.TOOL_MISSING,
        "PROVISO_SPIN",
        "nowhere");
  }

  @Test
  void aMissingCompilerIsNamed() {
    assertUnknown(
        outcome(Programs.withPath(settings, List.of()), FALSE_CLAIM),
        Outcome.Cause.TOOL_MISSING,
        "C compiler",
        "install");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 0 | left no program",
        "echo error: no space; exit 1 | error: no space",
        "kill -9 $$ | was killed",
      })
  void aBrokenCompilerIsNamed(String body, String reason) throws IOException {
    assertUnknown(
        outcome(withCompiler(body), FALSE_CLAIM), Outcome.Cause.TOOL_FAILED, "C compiler", reason);
  }

  @Test
  void aHangingCompilerIsKilled() throws IOException {
    SpinSettings hanging = withCompiler("while :; do sleep 1; done");
    assertUnknown(
        outcome(hanging.withTimeout(Duration.ofSeconds(1)), FALSE_CLAIM),
        Outcome.Cause.TIME_LIMIT,
        "--timeout");
  }

  @Test
  void theNextCompilerStandsInForOneThatFails() throws IOException {
    script(folder.resolve("bin/tcc"), "exit 1");
    SpinSettings two = withCompiler("exec " + real.compilers().get(0) + " \"$@\"");
    assertThat(outcome(two, FALSE_CLAIM)).isInstanceOf(Outcome.Counterexample.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exit 0",
        "echo State-vector 20 byte, depth reached 9, errors: 0",
        "kill -9 \\$\\$",
        "kill -SEGV \\$\\$"
      })
  void aVerifierThatStopsShortProvesNothing(String body) throws IOException {
    SpinSettings faulty =
        withCompiler("printf '#!/bin/sh\\n%s\\n' \"" + body + "\" > pan; chmod +x pan");
    assertUnknown(outcome(faulty, FALSE_CLAIM), Outcome.Cause.TOOL_FAILED, "verifier");
  }

  @Test
  void aVerifierThatIsInterruptedProvesNothing() {
    // On SIGINT pan prints its usual summary, with "errors: 0", and exits with 0.
    String program = "byte x; init { c_code { stopped(2); }; x = 9 }\nltl c { [] (x < 5) }";
    assertUnknown(
        outcome(settings, Search.ofClaim("stopped", program, "c")),
        Outcome.Cause.TOOL_FAILED,
        "Interrupted");
  }

  @Test
  void aReplayThatGoesAnotherWayIsNoCounterexample() {
    String program =
        """
        byte x;
        init { c_code { now.x = readtrail ? 1 : 2; }; x == 2; x = 9; x = 1 }
        ltl c { [] (x < 5) }
        """;
    assertUnknown(
        outcome(settings, Search.ofClaim("fickle", program, "c")),
        Outcome.Cause.TOOL_FAILED,
        "replayed");
  }

  @Test
  void theMemoryLimitIsNamed() {
    assertUnknown(
        outcome(settings.withMemoryBytes(16 << 20), Programs.endless()),
        Outcome.Cause.MEMORY_LIMIT,
        "16 MB",
        "--memory");
  }

  @Test
  void aRunTooLongForTheMemoryIsAMemoryLimit() {
    assertUnknown(
        outcome(settings.withMemoryBytes(8 << 20), counter("natural", 10_000_000)),
        Outcome.Cause.MEMORY_LIMIT,
        "--memory");
  }

  @Test
  void theTimeLimitIsNamed() {
    // A first search leaves the verifier in the cache, so that the short limit meets no compile.
    outcome(settings, Programs.endless().withBudget(Duration.ofMillis(10)));
    assertUnknown(
        outcome(settings.withTimeout(Duration.ofMillis(200)), Programs.endless()),
        Outcome.Cause.TIME_LIMIT,
        "search reached its time limit of 0.2 s; raise --timeout");
  }

  @Test
  void unusableScratchSpaceIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    SpinSettings.Host host =
        new SpinSettings.Host(real.spin().toString(), settings.host().path(), file, file);
    assertUnknown(
        outcome(settings.withHost(host), FALSE_CLAIM), Outcome.Cause.TOOL_FAILED, "TMPDIR");
  }

  @Test
  void cancellingASearchEndsItsProcess() throws InterruptedException {
    try (Spin spin = new Spin(settings.withJobs(1))) {
      CompletableFuture<SearchResult> endless = spin.submit(Programs.endless());
      Programs.await(this::verifierRuns);
      endless.cancel(true);
      assertThat(spin.run(FALSE_CLAIM).outcome()).isInstanceOf(Outcome.Counterexample.class);
      assertThat(verifierRuns()).isFalse();
    }
  }

  @Test
  void aSharedSearchOutlivesTheCallerWhoCancels() {
    try (Spin spin = new Spin(settings)) {
      CompletableFuture<SearchResult> first = spin.submit(FALSE_CLAIM);
      CompletableFuture<SearchResult> second = spin.submit(FALSE_CLAIM);
      first.cancel(true);
      assertThat(second.join().outcome()).isInstanceOf(Outcome.Counterexample.class);
    }
  }

  @Test
  void closingEndsRunningAndQueuedSearches() throws InterruptedException {
    Spin spin = new Spin(settings.withJobs(1));
    var results = List.of(spin.submit(Programs.endless()), spin.submit(FALSE_CLAIM));
    Programs.await(this::verifierRuns);
    spin.close();
    assertThat(verifierRuns()).isFalse();
    results.forEach(
        result -> assertUnknown(result.join().outcome(), Outcome.Cause.CANCELLED, "cancelled"));
    assertUnknown(spin.run(FALSE_CLAIM).outcome(), Outcome.Cause.CANCELLED, "cancelled");
  }

  private boolean verifierRuns() {
    return Programs.processesIn(folder).stream()
        .anyMatch(process -> process.info().command().orElse("").endsWith("/pan"));
  }

  @Test
  void anUnusedServiceTouchesNothing() {
    new Spin(Programs.withPath(settings, List.of())).close();
    assertThat(folder.resolve("cache")).doesNotExist();
  }
}

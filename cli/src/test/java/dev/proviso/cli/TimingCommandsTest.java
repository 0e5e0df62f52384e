package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingCommandsTest {
  private static final Path POWER = Invocation.sample("power");
  private static final Path PAPER_FEED = Invocation.sample("paper-feed");
  private static final String LOG = "time,event\n0,a\n0.004,b\n";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"fast, 90, 0", "slow, 300, 1", "shedding, 300, 0"})
  void thePowerSampleHasItsThreeOutcomes(String root, int latency, int exitCode) {
    String design = "Power::Grid." + root;
    Invocation check = Invocation.of("check", POWER, "--root", design);
    assertThat(check.exitCode()).as(check.out()).isEqualTo(exitCode);
    assertThat(check.out())
        .containsPattern((exitCode == 0 ? "observed" : "violated") + " +guarantees below-limit");
    String facts =
        "LongestDelay(\"regulation.start\", \"regulation.complete\") = %d ms && Last(\"connected\") = %d"
            .formatted(latency, root.equals("shedding") ? 0 : 1);
    assertThat(Invocation.of("eval", facts, POWER, "--root", design).exitCode()).isZero();
  }

  @Test
  void theWrittenTraceGivesTheVerdictOfTheSimulation() {
    Path trace = folder.resolve("run.csv");
    assertThat(
            Invocation.of("simulate", POWER, "--root", "Power::Grid.slow", "--output", trace)
                .exitCode())
        .isZero();
    Invocation check = Invocation.of("check", POWER, "--trace", trace);
    assertThat(check.out())
        .contains("at 16.71 s is 120.003, above the limit of 120", "1 violated, 5 true");
    assertThat(check.err()).containsPattern("run.csv:\\d+: AtMost is violated");
  }

  @Test
  void theHtmlReportPlotsSignalsAboveTheSchedule() {
    assertThat(
            Invocation.of("check", POWER, "--root", "Power::Grid.slow", "--format", "html").out())
        .containsSubsequence(
            "chart signals",
            "load_volts",
            "limit 120",
            "chart gantt",
            "control.regulator",
            "first violation");
  }

  @Test
  void simulateWritesJsonAndHtmlToo() {
    assertThat(Invocation.of("simulate", POWER, "--for", "10ms", "--format", "json").out())
        .containsSubsequence(
            "\"time\": 0.01,", "\"voltmeter.reading\"", "\"value\": 115.0", "\"end\": 0.01");
    assertThat(Invocation.of("simulate", PAPER_FEED, "--for", "1s", "--format", "html").out())
        .containsSubsequence("drive_speed", "app.jam_watch");
  }

  @Test
  void thePaperFeedHasAFrontOfErrorAgainstClock() throws IOException {
    Path csv = folder.resolve("front.csv");
    Path plot = folder.resolve("front.html");
    Invocation explore = Invocation.of("explore", PAPER_FEED, "--csv", csv, "--plot", plot);
    assertThat(explore.exitCode()).isZero();
    assertThat(explore.out())
        .contains("Pareto front", "108 designs: 101 passed, 7 violated", "not proof");
    List<String> rows = Files.readAllLines(csv);
    assertThat(rows.stream().limit(5).map(row -> row.substring(0, row.lastIndexOf(','))))
        .containsExactly("period,mhz", "100 ms,3.3", "60 ms,5.0", "40 ms,10.0", "20 ms,16.6");
    assertThat(
            rows.stream()
                .skip(1)
                .map(row -> Double.valueOf(row.substring(row.lastIndexOf(',') + 1)))
                .toList())
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(Files.readString(plot)).contains("chart front", "mhz = 16.6", "Not drawn: 1 design");
  }

  @Test
  void exploreSaysWhyWhenNoDesignPasses() {
    Invocation explore = Invocation.of("explore", POWER, "--set", "limit=116", "--for", "20s");
    assertThat(explore.exitCode()).isEqualTo(1);
    assertThat(explore.out()).contains("above the limit of 116", "0 on the front");
    assertThat(Invocation.of("explore", POWER, "--format", "json").out())
        .containsSubsequence(
            "\"front\"",
            "\"delay\": \"70 ms\"",
            "\"latency\": 0.17",
            "\"designs\"",
            "\"violated\"");
  }

  @Test
  void aVerdictOnStandardInputIsEvidenceAboutThatRun() {
    Invocation eval =
        Invocation.with(LOG, Map.of(), "eval", "Within(\"a\", \"b\", 4 ms)", "--trace", "-");
    assertThat(eval.exitCode()).isZero();
    assertThat(eval.out()).contains("not a proof");
  }

  @Test
  void runReadsStandardInputOnceThoughItChecksTwice() throws IOException {
    Path contract =
        Files.writeString(
            folder.resolve("c.yaml"), "name: c\nassumes: {x: 'Precedes(\"a\", \"b\")'}");
    Invocation run =
        Invocation.with(
            LOG,
            Map.of(),
            "run",
            POWER,
            "--contracts",
            contract,
            "--trace",
            "-",
            "--out",
            folder.resolve("out"));
    assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
  }

  @Test
  void runSimulatesTheModelThatItsAnalysesHaveChanged() throws IOException {
    Path contract =
        Files.writeString(
            folder.resolve("c.yaml"),
            """
            name: brisk
            inputs: [processor.Speed]
            assumes: {quick: 'Within("app.jam_watch.release", "app.jam_watch.complete", 100 us)'}
            """);
    Function<String, Invocation> run =
        only ->
            Invocation.of(
                "run",
                PAPER_FEED,
                "--contracts",
                contract,
                "--only",
                only,
                "--out",
                folder.resolve(only));
    assertThat(run.apply("brisk").exitCode()).isZero();
    assertThat(run.apply("brisk,frequency-scaling").out()).contains("does not come within 100 us");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          check --skew 1ms | --skew applies to logs
          check --trace - --seed 2 | do not apply
          check --trace - --trace - | twice
          check --trace - --skew 25h | above the limit
          check --trace nowhere.csv | does not exist
          simulate --for 0 | must be above 0
          simulate --for 5 | expected a time
          explore --csv x --plot x | named twice
          """)
  void optionsThatMakeNoSenseAreRefused(String line, String cause) {
    Invocation refused =
        Invocation.of(
            Stream.concat(Splitter.on(' ').splitToStream(line), Stream.of(POWER)).toArray());
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(cause);
  }
}

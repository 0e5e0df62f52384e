package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.enforcer.EnforcerDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.ObjectMapper;

class EnforceCommandTest {
  private static final Path DRONE = Invocation.sample("drone");

  @TempDir static Path cache;

  private static Invocation proviso(String command, Object... options) throws IOException {
    return Invocation.with(
        Files.readString(DRONE.resolve("commands.jsonl")),
        Map.of("PROVISO_CACHE", cache.toString()),
        Stream.concat(Stream.of(command, DRONE), Stream.of(options)).toArray());
  }

  @Test
  void everythingHoldsOnTheDrone() throws IOException {
    assertThat(proviso("check", "--strict").exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"long_period, fence.stays-enforceable", "slow_clock, on-time"})
  void aBrokenVariantIsNotEnforced(String variant, String clause) throws IOException {
    String root = "Drone::Quadcopter." + variant;
    assertThat(proviso("check", "--root", root).exitCode()).isEqualTo(ExitCode.FAILED);
    Invocation run = proviso("enforce", "--root", root);
    assertThat(run.exitCode()).isEqualTo(ExitCode.FAILED);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(clause, "nothing is enforced").doesNotContain("ready");
  }

  @Test
  void theSampleCommandsAreFiltered() throws IOException {
    Invocation run = proviso("enforce", "--deadline", "1min");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out().lines())
        .map(line -> line.replaceAll(".*\"decision\":\"(\\w+)\",\"action\":\\{(.*?)}.*", "$1 $2"))
        .containsExactly(
            "passed \"vx\":3,\"vy\":4",
            "replaced \"vx\":0,\"vy\":0",
            "passed \"vx\":-1,\"vy\":0",
            "malformed \"vx\":0,\"vy\":0",
            "outside \"vx\":0,\"vy\":0");
    assertThat(run.err())
        .contains(
            "the deadline is longer than the period, 100 ms",
            "ready: fence of autopilot.planner; state x [m], y [m]; action vx [mps], vy [mps]",
            "2 passed, 1 replaced, 1 outside, 1 malformed");
  }

  @Test
  void answersCanGoToAFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("answers.jsonl");
    assertThat(proviso("enforce", "--format", "json", "--output", file).out()).isEmpty();
    assertThat(Files.readAllLines(file)).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          --actuator; cpu;               give --actuator one of autopilot.planner
          --enforcer; fense;             its enforcers are fence
          --only;     frequency-scaling; none of the selected contracts has enforcers
          --deadline; 0ms;               from 1us to 24h
          --watchdog; 5;                 expected a time
          """)
  void aBadOptionIsNamed(String option, String value, String message) throws IOException {
    Invocation run = proviso("enforce", option, value);
    assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.err()).contains(message);
  }

  @Test
  void theSchemaHasTheKeysThatAreRead() throws IOException {
    var schema =
        new ObjectMapper()
            .readTree(
                Files.readString(Invocation.REPOSITORY.resolve("schemas/enforcers.schema.json")));
    assertThat(schema.at("/additionalProperties/properties").propertyNames())
        .containsExactlyElementsOf(EnforcerDefinition.KEYS);
  }
}

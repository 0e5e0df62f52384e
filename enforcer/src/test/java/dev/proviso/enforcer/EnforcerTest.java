package dev.proviso.enforcer;

import static dev.proviso.enforcer.Plant.contract;
import static dev.proviso.enforcer.Plant.number;
import static dev.proviso.enforcer.Plant.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.enforcer.Ruling.Kind;
import dev.proviso.verifier.CheckOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnforcerTest {
  private static final String STILL = "step: next_x = x";
  private static final Enforcer.Choice BY_PRIORITY =
      new Enforcer.Choice(Optional.empty(), List.of(), true);

  @TempDir Path folder;

  private static Ruling decide(Enforcer enforcer, Object x, Object u) {
    return enforcer.decide(Map.of("x", x), Map.of("u", u));
  }

  @Test
  void noRoundingLetsAnActionThrough() throws Exception {
    Enforcer enforcer = Plant.of(folder, contract(point("p"))).enforcer();
    assertThat(decide(enforcer, new BigDecimal("9.9"), new BigDecimal("0.1")).kind())
        .isEqualTo(Kind.PASSED);
    assertThat(decide(enforcer, 10, new BigDecimal("1e-400")).kind()).isEqualTo(Kind.REPLACED);
    assertThat(decide(enforcer, 10, Double.MIN_VALUE).kind()).isEqualTo(Kind.REPLACED);
    // As doubles these two are each a little larger, though their rounded sum is 10.
    assertThat(decide(enforcer, 9.9, 0.1).kind()).isEqualTo(Kind.REPLACED);
  }

  @Test
  void outsideTheEnforceableSetEvenAnAllowedActionIsReplaced() throws Exception {
    Ruling ruling = decide(Plant.of(folder, contract(point("p"))).enforcer(), 10.5, -1);
    assertThat(ruling.kind()).isEqualTo(Kind.OUTSIDE);
    assertThat(ruling.proved()).isFalse();
    assertThat(number(ruling, "u")).isZero();
  }

  @Test
  void aFallbackWithEndlessDecimalsIsRoundedTheWayThatIsAllowed() throws Exception {
    String third =
        point("p", STILL, "allowed: 3 * u >= x", "fallback: {u: x / 3}", "last-resort: {u: 4}");
    Enforcer enforcer = Plant.of(folder, contract(third)).enforcer();
    assertThat(number(decide(enforcer, 1, 0), "u")).isEqualTo("0.33333333333333334");
    assertThat(number(decide(enforcer, -1, -1), "u")).isEqualTo("-0.33333333333333333");
    assertThat(decide(enforcer, 1, 0).proved()).isTrue();
    assertThat(number(decide(enforcer, 6, Double.NaN), "u")).isEqualTo("2");

    Ruling blind = decide(enforcer, Double.NaN, 5);
    assertThat(number(blind, "u")).isEqualTo("4");
    assertThat(blind.proved()).isFalse();
  }

  @Test
  void aFallbackThatNoDecimalCanCarryIsNotCalledProved() throws Exception {
    String third = point("p", STILL, "allowed: 3 * u = 1", "fallback: {u: 1 / 3}");
    Enforcer enforcer = Plant.of(folder, contract(third)).enforcer();
    assertThat(decide(enforcer, 1, 0).proved()).isFalse();
    assertThat(decide(enforcer, "?", 0).proved()).isFalse();
  }

  @Test
  void variablesMayBeLiteralsTruthValuesWholeNumbersAndTimes() throws Exception {
    String mixer =
        point(
            "p",
            "state: {x: time in ms, lid: bool}",
            "action: {gear: gears, turns: int}",
            "safe: true",
            "enforceable: true",
            "step: next_x = x && next_lid = lid",
            "allowed: gear = Idle || (lid && x < period && turns % 2 = 0)",
            "fallback: {gear: Idle, turns: 0}");
    Enforcer enforcer =
        Plant.of(folder, contract(mixer) + "sorts: {gears: {values: [Idle, Fast]}}").enforcer();
    Map<String, ?> fast = Map.of("GEAR", "fast", "turns", 4.0);
    assertThat(enforcer.decide(Map.of("x", 99, "lid", true), fast).action())
        .isEqualTo(Map.of("gear", "Fast", "turns", new BigDecimal(4)));
    assertThat(enforcer.decide(Map.of("x", 100, "lid", true), fast).action())
        .isEqualTo(Map.of("gear", "Idle", "turns", BigDecimal.ZERO));
    Map<String, ?> open = Map.of("x", 1, "lid", false);
    assertThat(enforcer.decide(open, fast).kind()).isEqualTo(Kind.REPLACED);
    assertThat(enforcer.decide(open, Map.of("gear", "idle", "turns", 0.5)).reason())
        .isEqualTo("turns is not a whole number");
    assertThat(enforcer.decide(open, Map.of("gear", "turbo", "turns", 0)).reason())
        .isEqualTo("gear must be Idle or Fast");
  }

  @Test
  void theFallbackIsOneThatAllEnforcersAllow() throws Exception {
    String high = point("high", STILL, "priority: 2", "allowed: u >= 0", "fallback: {u: 9}");
    String low = point("low", STILL, "allowed: u <= 3", "fallback: {u: 2}");
    Enforcer enforcer = Plant.of(folder, contract(low, high)).enforcer();
    Ruling ruling = decide(enforcer, 0, -1);
    assertThat(ruling)
        .isEqualTo(
            new Ruling(
                Kind.REPLACED,
                Map.of("u", new BigDecimal(2)),
                true,
                "not allowed by high of app.t"));
    assertThat(number(decide(enforcer, 20, 1), "u")).isEqualTo("9");
  }

  @Test
  void enforcersThatConflictRunOnlyOnRequestAndThenByPriority() throws Exception {
    String top = point("top", STILL, "priority: 3", "allowed: u >= x", "fallback: {u: 10}");
    String mid = point("mid", STILL, "priority: 2", "allowed: u <= 8", "fallback: {u: -10}");
    String low = point("low", STILL, "priority: 1", "allowed: u <= 3", "fallback: {u: 3}");
    Plant plant = Plant.of(folder, contract(low, top, mid));
    assertThatThrownBy(plant::enforcer).hasMessageContaining("no-conflict is violated");

    Enforcer enforcer = plant.enforcer(BY_PRIORITY);
    assertThat(decide(enforcer, 1, 2).kind()).isEqualTo(Kind.PASSED);
    assertThat(number(decide(enforcer, 1, 0), "u")).isEqualTo("3");
    Ruling overruled = decide(enforcer, 5, 0);
    assertThat(overruled.kind()).isEqualTo(Kind.CONFLICT);
    assertThat(overruled.proved()).isFalse();
    assertThat(number(overruled, "u")).isEqualTo("10");
    assertThat(number(decide(enforcer, 5, 6), "u")).isEqualTo("6");

    Plant tied = Plant.of(folder, contract(top, low.replace("priority: 1", "priority: 3")));
    assertThatThrownBy(() -> tied.enforcer(BY_PRIORITY)).hasMessageContaining("another priority");
  }

  @Test
  void allowingConflictsExcusesNoFailedProof() throws IOException {
    Plant plant = Plant.of(folder, contract(point("p", "allowed: true")));
    assertThatThrownBy(() -> plant.enforcer(BY_PRIORITY)).isInstanceOf(NotProvedException.class);
  }

  @Test
  void aFalseAssumptionStopsTheEnforcer() throws IOException {
    Plant plant =
        Plant.of(
            folder, contract(point("p")) + "assumes: {fast: 'forall t: thread : t.Period < 5 ms'}");
    assertThatThrownBy(plant::enforcer).hasMessage("plant/fast is violated");
  }

  @Test
  void oneOfSeveralActuatorsMustBePicked() throws Exception {
    String threads = "a: thread Task {Period => 10 ms;}; b: thread Task {Period => 20 ms;};";
    Plant plant = Plant.of(folder, contract(point("p")), threads);
    assertThatThrownBy(plant::enforcer).hasMessageContaining("--actuator one of app.a, app.b");
    var second = new Enforcer.Choice(Optional.of("App.B"), List.of(), false);
    assertThat(plant.enforcer(second).description().deadline()).isEqualTo(Duration.ofMillis(20));
  }

  @Test
  void anEnforcerThatDependsOnTheModeNeedsOne() throws Exception {
    String modal =
        """
        t: thread Task;
        modes calm: initial mode; busy: mode;
        properties Period => 100 ms in modes (calm), 200 ms in modes (busy) applies to t;
        """;
    Plant plant =
        Plant.of(folder, contract(point("p", STILL, "allowed: u * period <= 1 sec")), modal);
    assertThatThrownBy(plant::enforcer).hasMessageContaining("pick one with --mode");
    CheckOptions busy = Plant.options().withModes(List.of("busy"));
    Enforcer enforcer = Enforcer.prove(plant.workspace(), busy, Enforcer.Choice.ALL);
    assertThat(decide(enforcer, 0, 5).kind()).isEqualTo(Kind.PASSED);
    assertThat(decide(enforcer, 0, 6).kind()).isEqualTo(Kind.REPLACED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          allowed: "exists y: real : y = x + u && abs(y) <= 10";  quantifies over numbers
          fallback: {u: -x};                                      add a last-resort action
          deadline: 0;                                            needs a deadline above zero
          """)
  void whatCanBeProvedButNotRunIsNamed(String change, String message) throws IOException {
    Plant plant = Plant.of(folder, contract(point("p", change)));
    assertThat(plant.failures()).isEmpty();
    assertThatThrownBy(plant::enforcer)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void enforcersThatReadOneVariableInTwoUnitsDoNotRunTogether() throws IOException {
    String[] rest = {"safe: true", "enforceable: true", STILL, "allowed: true"};
    String first = point("a", rest).replace("{x: real}", "{x: time in ms}");
    String second = point("b", rest).replace("{x: real}", "{x: time}");
    assertThatThrownBy(Plant.of(folder, contract(first, second))::enforcer)
        .hasMessageContaining("declares x in another way");
  }
}

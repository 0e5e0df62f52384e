package dev.proviso.enforcer;

import static dev.proviso.enforcer.Plant.contract;
import static dev.proviso.enforcer.Plant.point;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObligationsTest {
  @TempDir Path folder;

  @Test
  void theManualsTankIsProved() throws Exception {
    String page = Files.readString(Path.of("..", "docs", "enforcement.md"));
    int start = page.indexOf("name: tank");
    Plant tank = Plant.of(folder, page.substring(start, page.indexOf("```", start)));
    assertThat(tank.failures()).isEmpty();
    assertThat(tank.enforcer().decide(Map.of("level", 98.5), Map.of("inflow", 6)).kind())
        .isEqualTo(Ruling.Kind.REPLACED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          enforceable: x > 1 && x < 1;                   enforceable-exists violated
          safe: abs(x) < 10;                             enforceable-is-safe violated
          fallback: {u: 0.001};                          fallback-allowed violated
          fallback: {u: 0 / x};                          fallback-allowed unknown
          step: next_x = x + u && next_x < 10;           step-exists violated
          step: abs(next_x - x - u) <= 0.001;            stays-enforceable violated
          step: true;                                    stays-enforceable violated
          allowed: abs(x + u) <= 10.000000000000000001;  stays-enforceable violated
          """)
  void eachFaultFailsItsOwnObligation(String change, String failure) throws IOException {
    Plant plant = Plant.of(folder, contract(point("p", change)));
    assertThat(plant.failureWords()).containsExactly("p." + failure);
    assertThatThrownBy(plant::enforcer).isInstanceOf(NotProvedException.class);
  }

  @Test
  void aWitnessIsTheStateAndActionThatEscape() throws IOException {
    String leak = "allowed: abs(x + u) <= 10 || (x = 7 && u = 4)";
    assertThat(Plant.of(folder, contract(point("p", leak))).witness("p.stays-enforceable"))
        .isEqualTo(Map.of("t", "app.t", "x", "7", "u", "4", "next_x", "11"));
  }

  @Test
  void aFallbackThatIsNoLiteralOfItsSortIsNotProved() throws IOException {
    String enforcer =
        point(
            "p",
            "action: {u: valve}",
            "step: next_x = x",
            "allowed: true",
            "fallback: {u: '\"ajar\"'}");
    Plant plant = Plant.of(folder, contract(enforcer) + "sorts: {valve: {values: [open, shut]}}");
    assertThat(plant.failureWords()).containsExactly("p.fallback-allowed violated");
  }

  @Test
  void aCartWithVelocityAndADisturbanceIsProved() throws IOException {
    assertThat(Plant.of(folder, Plant.CART).failures()).isEmpty();
  }

  @Test
  void aCartThatOverlooksTheDisturbanceEscapes() throws IOException {
    Plant cart = Plant.of(folder, Plant.CART.replace("(a + t.Slope)", "a"));
    assertThat(cart.failureWords()).containsExactly("wall.stays-enforceable violated");
    assertThat(cart.witness("wall.stays-enforceable").get("push")).endsWith("mm/sec/sec");
  }

  @Test
  void theFenceHoldsExactlyWhenTheGuardCoversBrakingAndOnePeriod() throws IOException {
    var random = new Random(8);
    for (int i = 0; i < 3; i++) {
      int period = 10 + random.nextInt(300);
      int speed = 1 + random.nextInt(12);
      int braking = 1 + random.nextInt(5);
      BigDecimal least = BigDecimal.valueOf(1000L * braking + (long) speed * period, 3);
      assertThat(fence("", period, speed, braking, least).failures()).isEmpty();
      BigDecimal less = least.subtract(new BigDecimal("1e-12"));
      assertThat(fence("", period, speed, braking, less).failureWords())
          .containsExactly("fence.stays-enforceable violated");
    }
  }

  @Test
  void halfAFenceIsUnknown() throws IOException {
    String thread = "t: thread Task {Period => 100 ms; Enforcement::Fence_Width => 40.0 m;};";
    assertThat(Plant.of(folder, "name: none", thread).selecting("geo-fence").failureWords())
        .contains("fence.stays-enforceable unknown");
  }

  @Test
  void enforcersOfTwoContractsMustAgreeOnTheirActuator() throws IOException {
    String eastward =
        point(
            "eastward",
            "state: {x: Enforcement::Length_Units}",
            "action: {vx: Enforcement::Speed_Units, vy: Enforcement::Speed_Units}",
            "safe: true",
            "enforceable: true",
            "step: next_x = x",
            "allowed: vx > 0",
            "fallback: {vx: 1 m / 1 sec, vy: 0}");
    Plant both =
        fence(contract(eastward), 100, 5, 2, new BigDecimal("2.5")).selecting("geo-fence", "plant");
    assertThat(both.failureWords())
        .containsExactly(
            "fence+eastward.no-conflict violated", "fence+eastward.common-fallback violated");
    String x = requireNonNull(both.witness("fence+eastward.no-conflict").get("x"));
    assertThat(Double.parseDouble(x.replace(" m", ""))).isBetween(37.5, 38.0);
  }

  @Test
  void anActionThatSatisfiesAllMustAlsoBeSomeFallback() throws IOException {
    String free = "step: next_x = x";
    String low = point("low", free, "allowed: u <= 1", "fallback: {u: -5}");
    String high = point("high", free, "allowed: u >= -1", "fallback: {u: 5}");
    assertThat(Plant.of(folder, contract(low, high)).failureWords())
        .containsExactly("low+high.common-fallback violated");
  }

  @Test
  void enforcersOfOneActuatorMustGiveAnActionOneSort() throws IOException {
    String whole = point("whole", "action: {u: int}", "step: next_x = x", "allowed: true");
    assertThat(Plant.of(folder, contract(point("p"), whole)).failureWords())
        .containsExactly("p+whole.same-sorts violated");
  }

  @Test
  void elementsThatShareAnActuatorNeedOnePeriod() throws IOException {
    String threads = "a: thread Task {Period => 10 ms;}; b: thread Task {Period => 20 ms;};";
    assertThat(Plant.of(folder, contract(point("p")), threads).failures()).isEmpty();
    assertThat(
            Plant.of(folder, contract(point("p", "actuator: parent(t)")), threads).failureWords())
        .containsExactly("p.same-period violated");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          safe: u > 0;                     7:11: error: unknown name u
          action: {x: real};               6:14: error: the name x already has a meaning
          action: {next_x: real};          the name next_x already has a meaning
          state: {x: thread};              expected real, int, bool, time
          state: {x: time in kg};          unknown unit kg
          state: {x: real in m};           real has no units
          state: {};                       needs a state variable
          for: thread;                     expected one variable and its sort
          for: {t: real};                  belongs to a component
          fallback: {v: 0};                unknown key v
          fallback: {u: 1 ms};             expected a plain number
          alowed: true;                    did you mean allowed?
          allowed: Ready(t);               no runtime function
          'step:';                         the enforcer p needs step
          """)
  void aMistakeIsNamedWhereItStands(String change, String message) throws IOException {
    Plant plant = Plant.of(folder, contract(point("p", change)));
    assertThatThrownBy(plant::failures)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("contracts.yaml:")
        .hasMessageContaining(message);
  }

  private Plant fence(String contracts, int period, int speed, int braking, BigDecimal guard)
      throws IOException {
    String thread =
        """
        t: thread Task {Period => %d ms; Enforcement::Max_Speed => %d.0 mps;
          Enforcement::Fence_Width => 40.0 m; Enforcement::Fence_Length => 0.1 km;
          Enforcement::Braking_Distance => %d.0 m; Enforcement::Guard_Distance => %s m;};
        """
            .formatted(period, speed, braking, guard.toPlainString());
    return Plant.of(folder, contracts.isEmpty() ? "name: none" : contracts, thread)
        .selecting("geo-fence");
  }
}

package dev.proviso.enforcer;

import static dev.proviso.enforcer.Plant.number;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.enforcer.Ruling.Kind;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flies plants that are simulated here in exact decimals, apart from the contracts' formulas. */
class ClosedLoopTest {
  private static final int COMMANDS = 100_000;
  private static final int LATE_EVERY = 500;
  private static final BigDecimal PERIOD = new BigDecimal("0.1");

  /** The sample drone. Its fence is 40 m by 60 m. */
  private static final class Drone {
    BigDecimal x = new BigDecimal(20);
    BigDecimal y = new BigDecimal(30);

    void fly(BigDecimal vx, BigDecimal vy) {
      x = x.add(vx.multiply(PERIOD));
      y = y.add(vy.multiply(PERIOD));
    }

    BigDecimal clearance() {
      return x.min(y).min(new BigDecimal(40).subtract(x)).min(new BigDecimal(60).subtract(y));
    }
  }

  /** By turns it wanders, charges at a side, creeps up on the guard line, and asks too much. */
  private static Map<String, BigDecimal> command(int step, Drone drone, Random random) {
    BigDecimal any = BigDecimal.valueOf(random.nextInt(10_001) - 5000, 3);
    BigDecimal full = new BigDecimal(step / 1000 % 2 == 0 ? 5 : -5);
    BigDecimal toGuardLine = new BigDecimal("37.499999").subtract(drone.x).movePointRight(1);
    return switch (step / 200 % 5) {
      case 0 -> Map.of("vx", any, "vy", BigDecimal.valueOf(random.nextInt(8001) - 4000, 3));
      case 1 -> Map.of("vx", full, "vy", BigDecimal.ZERO);
      case 2 -> Map.of("vx", BigDecimal.ZERO, "vy", full);
      case 3 ->
          Map.of(
              "vx",
              toGuardLine.signum() > 0 ? toGuardLine.min(full.abs()) : full.abs(),
              "vy",
              BigDecimal.ZERO);
      default -> Map.of("vx", any.movePointRight(random.nextInt(4)), "vy", full.negate());
    };
  }

  @Test
  void theDroneNeverLeavesItsFence() throws Exception {
    Enforcer fence = Plant.drone();
    var random = new Random(1);
    var drone = new Drone();
    var counts = new EnumMap<Kind, Integer>(Kind.class);
    BigDecimal nearest = drone.clearance();
    try (var patient = new Supervisor(fence, Duration.ofMinutes(1));
        var strict = new Supervisor(fence, Duration.ofMillis(1))) {
      for (int step = 1; step <= COMMANDS; step++) {
        Map<String, BigDecimal> state = Map.of("x", drone.x, "y", drone.y);
        Map<String, ?> command =
            step % 97 == 0 ? Map.of("vx", Double.NaN, "vy", 0) : command(step, drone, random);
        Ruling ruling =
            step % LATE_EVERY == 0
                ? strict.decide(state, () -> onceInterrupted(command))
                : patient.decide(state, () -> command);
        drone.fly(number(ruling, "vx"), number(ruling, "vy"));
        counts.merge(ruling.kind(), 1, Integer::sum);
        nearest = nearest.min(drone.clearance());
      }
    }
    assertThat(nearest).isBetween(new BigDecimal(2), new BigDecimal("2.00001"));
    assertThat(counts).containsOnlyKeys(Kind.PASSED, Kind.REPLACED, Kind.LATE, Kind.MALFORMED);
    assertThat(counts).containsEntry(Kind.LATE, COMMANDS / LATE_EVERY);
    assertThat(counts.get(Kind.PASSED)).isGreaterThan(COMMANDS / 5);
  }

  @Test
  void withoutTheEnforcerTheSameControllerLeavesTheFence() {
    var random = new Random(1);
    var drone = new Drone();
    for (int step = 1; step <= COMMANDS && drone.clearance().signum() >= 0; step++) {
      Map<String, BigDecimal> command = command(step, drone, random);
      drone.fly(requireNonNull(command.get("vx")), requireNonNull(command.get("vy")));
    }
    assertThat(drone.clearance()).isNegative();
  }

  @Test
  void theCartStopsBeforeItsWallWhateverTheSlopeDoes(@TempDir Path folder) throws Exception {
    Enforcer wall = Plant.of(folder, Plant.CART).enforcer();
    var random = new Random(2);
    BigDecimal x = BigDecimal.ZERO;
    BigDecimal v = BigDecimal.ZERO;
    BigDecimal farthest = x;
    for (int step = 0; step < 20_000; step++) {
      int throttle = step % 400 < 40 ? -3 : 3;
      Ruling ruling = wall.decide(Map.of("x", x, "v", v), Map.of("a", throttle));
      assertThat(ruling.proved()).isTrue();
      BigDecimal push = BigDecimal.valueOf(random.nextBoolean() ? 5 : random.nextInt(11) - 5, 1);
      BigDecimal gain = number(ruling, "a").add(push).multiply(PERIOD);
      x = x.add(v.add(gain.divide(new BigDecimal(2))).multiply(PERIOD));
      v = v.add(gain);
      farthest = farthest.max(x);
    }
    assertThat(farthest).isBetween(new BigDecimal("99.9"), new BigDecimal(100));
  }

  @Test
  void aControllerThatThrowsOrHangsGetsTheFallback(@TempDir Path folder) throws Exception {
    Enforcer enforcer = Plant.of(folder, Plant.contract(Plant.point("p"))).enforcer();
    Map<String, Integer> state = Map.of("x", 0);
    var release = new CompletableFuture<Map<String, Integer>>();
    try (var patient = new Supervisor(enforcer, Duration.ofMinutes(1));
        var strict = new Supervisor(enforcer, Duration.ofMillis(5))) {
      assertThat(patient.decide(state, () -> Map.of("u", List.of().get(0))).kind())
          .isEqualTo(Kind.MALFORMED);
      for (int i = 0; i < 3; i++) {
        assertThat(strict.decide(state, release::join).kind()).isEqualTo(Kind.LATE);
      }
    } finally {
      release.complete(Map.of("u", 1));
    }
  }

  private static Map<String, ?> onceInterrupted(Map<String, ?> command) {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException afterTheDeadline) {
      Thread.currentThread().interrupt();
    }
    return command;
  }
}

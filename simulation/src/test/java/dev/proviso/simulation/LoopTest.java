package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static dev.proviso.simulation.Rig.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopTest {
  @TempDir private Path folder;

  private Rig rig(String simulation, String... threads) {
    return new Rig(folder).threads("RMS", threads).project("simulation: {" + simulation + "}");
  }

  @Test
  void thePlantFollowsItsClosedForm() {
    List<Rig.Row> rows =
        rig(
                """
                for: 10 sec, log-every: 1 sec, constants: {rate: sqrt(4)},
                  plant: {states: {x: {initial: 1, rate: v}, v: {initial: 0, rate: -rate * rate * x},
                    ramp: {initial: 0, rate: if time < 2500 ms then 0 else 1}}}
                """,
                job(700, 1, 1))
            .rows();
    List<Double> x = values(rows, "x");
    assertThat(x).hasSize(11);
    for (int second = 0; second <= 10; second++) {
      assertThat(x.get(second)).isCloseTo(Math.cos(2.0 * second), within(1e-6));
    }
    assertThat(values(rows, "ramp").get(10)).isCloseTo(7.5, within(1e-6));
  }

  /** The clock is sampled at the start of the job, and integrated from its end to 100 ms. */
  @ParameterizedTest
  @CsvSource({"10, 0.0007", "30, 0.0015"})
  void schedulingDelayChangesThePhysicalResult(int interference, double expected) {
    List<Double> area =
        values(
            rig(
                    """
                    for: 100 ms, laws: {app.t1: {apply: {u: clock}}},
                      plant: {inputs: {u: 0}, states: {area: {initial: 0, rate: u}, clock: {initial: 0, rate: 1}}}
                    """,
                    job(200, interference, interference),
                    job(400, 20, 20))
                .rows(),
            "area");
    assertThat(area.get(area.size() - 1)).isCloseTo(expected, within(1e-12));
  }

  @Test
  void aLawRemembersFromJobToJobAndReadsTheModel() {
    Rig rig =
        rig(
            """
            for: 35 ms, plant: {inputs: {u: 0}},
              laws: {app.t0: {initial: {total: 0}, compute: {total: total + self.Period / 1 ms}, apply: {u: total}}}
            """,
            job(10, 1, 1));
    assertThat(values(rig.rows(), "u").stream().distinct())
        .containsExactly(0.0, 10.0, 20.0, 30.0, 40.0);
  }

  @Test
  void aPeakJustBeforeAJumpIsLogged() {
    Rig rig =
        rig(
            """
            for: 10 ms, log-every: 10 ms, laws: {app.t0: {apply: {closed: 0}}},
              plant: {inputs: {closed: 1}, signals: {v: closed * time / 1 ms}}
            """,
            job(100, 7, 7));
    assertThat(values(rig.rows(), "v")).containsExactly(0.0, 7.0, 0.0, 0.0);
  }

  @Test
  void anEnforcerAppliesTheFallback() {
    String enforced =
        "Enforcement::Untrusted => true; Enforcement::Budget_Enforced => true; Enforcement::Enforcer_Time => 1 ms;";
    Rig rig =
        rig(
            "for: 5 ms, plant: {inputs: {u: 0}}, laws: {app.t0: {apply: {u: 1}, fallback: {apply: {u: -1}}}}",
            job(10, 1, 2) + enforced);
    assertThat(values(rig.rows(), "u")).contains(-1.0).doesNotContain(1.0);
  }

  @Test
  void aRunThatBreaksOffProvesNothingButCanRefute() {
    Rig rig = rig("for: 2 sec, plant: {states: {x: {initial: 1, rate: x * x}}}", job(100, 1, 1));
    assertThat(Rig.told(rig.decide("AtLeast(\"x\", 0)")))
        .startsWith("unknown the simulation stopped early");
    assertThat(rig.decide("AtMost(\"x\", 10)").word()).isEqualTo("violated");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          for: 3 | expected
          for: 0 ms | must be above 0
          demand: worst | expected wcet, bcet or random
          laws: {app.t9: {}} | the model has no thread or device app.t9
          laws: {app.t0: {apply: {u: 1}}} | the plant has no input u
          laws: {app.t0: {send: {o: 1}}} | app.t0 has no out port o
          plant: {states: {x: {initial: 0}}} | rate
          plant: {states: {x: {initial: 0, rate: y}}} | unknown name y
          plant: {states: {x: {initial: 1 / 0, rate: 1}}} | zero
          plant: {signals: {x: time}} | expected
          plant: {inputs: {x: 0}, signals: {X: 1}} | there is already
          plant: {inputs: {u: 0}}, laws: {app.t0: {compute: {u: 1}}} | u belongs to the plant
          """)
  void aFaultInTheSectionIsLocated(String section, String cause) {
    assertThatThrownBy(() -> rig(section, job(10, 1, 1)).rows())
        .hasMessageContaining("proviso.yaml:1:")
        .hasMessageContaining(cause);
  }
}

package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static dev.proviso.simulation.Rig.times;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.TraceWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
  private static final String UNTRUSTED =
      "Enforcement::Untrusted => true; Enforcement::Budget_Enforced => true;";

  @TempDir private Path folder;

  private Rig rig(String simulation) {
    return new Rig(folder).project("simulation: {" + simulation + "}");
  }

  @Test
  void theTraceIsTheCsvThatTraceClausesRead() throws IOException {
    var out = new StringWriter();
    TraceWriter.write(
        out, rig("for: 7500 us").threads("RMS", job(4, 1, 1), job(10, 2, 5)).simulation());
    assertThat(out.toString())
        .isEqualTo(
            """
            time,event,value
            0,app.t0.release,
            0,app.t1.release,
            0,app.t0.start,
            0.001,app.t0.complete,
            0.001,app.t1.start,
            0.004,app.t0.release,
            0.004,app.t1.preempt,
            0.004,app.t0.start,
            0.005,app.t0.complete,
            0.005,app.t1.resume,
            0.007,app.t1.complete,
            0.0075,end,
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "RMS, 2, 7",
    "DMS, 7, 3",
    "POSIX_1003_HIGHEST_PRIORITY_FIRST_PROTOCOL, 7, 3",
    "EDF, 7, 3"
  })
  void rankFollowsTheProtocol(String policy, double first, double second) {
    List<Rig.Row> rows =
        rig("for: 9 ms")
            .threads(
                policy,
                job(10, 2, 2) + "Priority => 1;",
                job(20, 2, 2) + "Priority => 3; Deadline => 5 ms; Dispatch_Offset => 1 ms;",
                job(15, 3, 3) + "Priority => 2; Deadline => 8 ms;")
            .rows();
    assertThat(times(rows, "app.t0.complete")).containsExactly(first);
    assertThat(times(rows, "app.t1.complete")).containsExactly(second);
  }

  @Test
  void aLateJobRunsOnAndTheReleaseThatFindsItIsDropped() {
    List<Rig.Row> rows = rig("for: 20 ms").threads("RMS", job(5, 3, 3), job(10, 5, 5)).rows();
    assertThat(times(rows, "app.t1.miss")).containsExactly(10.0);
    assertThat(times(rows, "app.t1.drop")).containsExactly(10.0);
    assertThat(times(rows, "app.t1.complete")).containsExactly(14.0);
    assertThat(times(rows, "app.t1.release")).containsExactly(0.0, 20.0);
  }

  @Test
  void endingAtTheDeadlineIsOnTime() {
    List<Rig.Row> rows = rig("for: 20 ms").threads("RMS", job(5, 3, 3), job(10, 4, 4)).rows();
    assertThat(times(rows, "app.t1.complete")).containsExactly(10.0, 20.0);
    assertThat(times(rows, "app.t1.miss")).isEmpty();
  }

  @Test
  void aBudgetPausesAJobAndAnEnforcerEndsIt() {
    List<Rig.Row> rows =
        rig("for: 19 ms")
            .threads(
                "RMS",
                job(10, 1, 2) + UNTRUSTED,
                job(20, 1, 3) + UNTRUSTED + "Enforcement::Enforcer_Time => 1 ms;")
            .rows();
    assertThat(times(rows, "app.t0.pause")).containsExactly(2.0, 12.0);
    assertThat(times(rows, "app.t1.enforce")).containsExactly(5.0);
    assertThat(times(rows, "app.t1.complete")).containsExactly(6.0);
  }

  @Test
  void aSeedFixesARandomRunWhichStaysWithinTheModel() {
    String sporadic = job(10, 2, 4) + "Dispatch_Protocol => Sporadic;";
    Rig rig = rig("for: 5 sec, demand: random, seed: 7").threads("RMS", sporadic);
    List<Rig.Row> rows = rig.rows();
    assertThat(rig.rows()).isEqualTo(rows);
    assertThat(
            rig.decide(
                    "Sporadic(\"app.t0.release\", 10 ms) && !Periodic(\"app.t0.release\", 10 ms, 5 ms)")
                .word())
        .isEqualTo("holds");
    List<Double> starts = times(rows, "app.t0.start");
    List<Double> ends = times(rows, "app.t0.complete");
    DoubleSummaryStatistics demands =
        IntStream.range(0, ends.size())
            .mapToDouble(k -> ends.get(k) - starts.get(k))
            .summaryStatistics();
    assertThat(demands.getMin()).isBetween(2.0, 2.1);
    assertThat(demands.getMax()).isBetween(3.9, 4.0);
    assertThat(rig("for: 5 sec, demand: random, seed: 8").rows()).isNotEqualTo(rows);
  }

  @Test
  void aFlowEndsWhenItsSampleOrANewerOneLeavesIt() {
    // 1 ms of work, 2 + 4 * 0.5 ms on the bus, and 3 ms of latency: each sample takes 8 ms to
    // arrive.
    List<Rig.Row> rows =
        rig("for: 45 ms").write("model.aadl", chain("data port", "Period => 20 ms;", "")).rows();
    assertThat(times(rows, "route.start")).containsExactly(0.0, 10.0, 20.0, 30.0, 40.0);
    assertThat(times(rows, "route.complete")).containsExactly(22.0, 22.0, 42.0, 42.0);
  }

  @Test
  void anEventReleasesASporadicThread() {
    String sporadic = "Period => 5 ms; Dispatch_Protocol => Sporadic;";
    Rig rig = rig("for: 25 ms").write("model.aadl", chain("event data port", sporadic, ""));
    assertThat(times(rig.rows(), "far.release")).containsExactly(8.0, 18.0);
    assertThat(
            rig.decide("forall f: flow : Latency_Within(f, 10 ms) && !Latency_Within(f, 9 ms)")
                .word())
        .isEqualTo("holds");
  }

  @Test
  void aSizeOnEitherPortCounts() {
    for (String port : List.of("app.near.o", "far.i")) {
      Rig rig = chainWith("Data_Size => 8 Bytes applies to " + port + ";");
      assertThat(times(rig.rows(), "far.release")).containsExactly(10.0, 20.0);
    }
  }

  @Test
  void aVirtualBusAddsItsTimeToThatOfItsBus() {
    assertThat(times(overVirtualBus("").rows(), "far.release")).containsExactly(9.0, 19.0);
  }

  @Test
  void aBusWithAPeriodIsRefused() {
    for (String bus : List.of("wire", "channel")) {
      assertThatThrownBy(overVirtualBus("Period => 50 ms applies to " + bus + ";")::rows)
          .isInstanceOf(NoRunException.class)
          .hasMessageContaining(bus + " carries")
          .hasMessageContaining("has a Period");
    }
  }

  private Rig chainWith(String properties) {
    return rig("for: 25 ms")
        .write(
            "model.aadl",
            chain("event data port", "", "")
                .replace("end Top.impl;", properties + " end Top.impl;"));
  }

  private Rig overVirtualBus(String properties) {
    String bindings =
        "applies to channel; Actual_Connection_Binding => (reference (channel)) applies to link;";
    return rig("for: 25 ms")
        .write(
            "model.aadl",
            chain("event data port", "", "")
                .replace(
                    "wire: bus Wire;",
                    "wire: bus Wire; channel: virtual bus {Latency => 1 ms .. 1 ms;};")
                .replace("applies to link;", bindings + properties));
  }

  @Test
  void aDelayedConnectionSendsAtTheDeadline() {
    List<Rig.Row> rows =
        rig("for: 25 ms")
            .write("model.aadl", chain("data port", "Period => 4 ms;", "{Timing => Delayed;}"))
            .rows();
    assertThat(times(rows, "route.complete")).containsExactly(22.0);
  }

  @Test
  void whatTheSemanticsDoNotCoverIsUnknownAndNamed() {
    Rig rig = rig("for: 1 sec").threads("RMS", job(10, 1, 1) + "Dispatch_Jitter => 1 ms;");
    String claim = "Sporadic(\"app.t0.release\", 1 ms)";
    assertThat(Rig.told(rig.decide(claim))).startsWith("unknown").contains("Dispatch_Jitter");
    assertThat(Rig.told(rig.threads("RMS", "Period => 1 ms;").decide(claim)))
        .startsWith("unknown")
        .contains("Compute_Execution_Time");
  }

  @Test
  void aModeThatMattersMustBePicked() {
    Rig rig =
        rig("for: 30 ms")
            .write(
                "model.aadl",
                """
                package Modal public
                  thread Job
                  modes slow: initial mode; fast: mode;
                  properties
                    Period => 30 ms in modes (slow), 15 ms in modes (fast);
                    Compute_Execution_Time => 1 ms .. 1 ms;
                  end Job;
                  process App end App;
                  process implementation App.impl subcomponents t: thread Job; end App.impl;
                  processor Cpu properties Scheduling_Protocol => (RMS); end Cpu;
                  system Top end Top;
                  system implementation Top.impl
                  subcomponents app: process App.impl; cpu: processor Cpu;
                  properties Actual_Processor_Binding => (reference (cpu)) applies to app;
                  end Top.impl;
                end Modal;
                """);
    assertThatThrownBy(rig::rows).isInstanceOf(NoRunException.class).hasMessageContaining("--mode");
    assertThat(times(rig.rows("fast"), "app.t.release")).containsExactly(0.0, 15.0, 30.0);
  }

  /** The thread near sends four bytes over a bus to the device far. */
  private static String chain(String port, String receiver, String connection) {
    return """
        package Chain public
          data Word properties Data_Size => 4 Bytes; end Word;
          thread Near features o: out %1$s Word; flows f: flow source o;
          properties Period => 10 ms; Compute_Execution_Time => 1 ms .. 1 ms; end Near;
          process App features o: out %1$s Word; flows f: flow source o; end App;
          process implementation App.impl subcomponents near: thread Near;
          connections c: port near.o -> o; flows f: flow source near.f -> c -> o; end App.impl;
          device Far features i: in %1$s Word; flows f: flow sink i;
          properties %2$s Compute_Execution_Time => 2 ms .. 2 ms; end Far;
          processor Cpu properties Scheduling_Protocol => (RMS); end Cpu;
          bus Wire properties
            Latency => 1 ms .. 3 ms;
            Transmission_Time => [Fixed => 1 ms .. 2 ms; PerByte => 0 us .. 500 us;];
          end Wire;
          system Top end Top;
          system implementation Top.impl
          subcomponents app: process App.impl; far: device Far; cpu: processor Cpu; wire: bus Wire;
          connections link: port app.o -> far.i %3$s;
          flows route: end to end flow app.f -> link -> far.f;
          properties
            Actual_Processor_Binding => (reference (cpu)) applies to app;
            Actual_Connection_Binding => (reference (wire)) applies to link;
          end Top.impl;
        end Chain;
        """
        .formatted(port, receiver, connection);
  }
}

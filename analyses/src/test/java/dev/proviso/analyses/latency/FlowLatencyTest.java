package dev.proviso.analyses.latency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowLatencyTest {
  /** A sensor, a filter on one processor, a bus, and a controller on another. */
  private static final String CHAIN =
      """
      package Chain
      public
        data Sample properties Data_Size => 4 Bytes; end Sample;
        device Sensor
        features o: out PORT Sample;
        flows f: flow source o {Latency => 1 ms .. 1 ms;};
        end Sensor;
        thread Stage
        features i: in PORT Sample; o: out PORT Sample;
        flows through: flow path i -> o; last: flow sink i;
        end Stage;
        system Top end Top;
        process App features i: in PORT Sample; flows f: flow sink i; end App;
        process implementation App.impl
        subcomponents
          filter: thread Stage {Period => 5 ms; Compute_Execution_Time => 1 ms .. 2 ms;};
          control: thread Stage {Period => 7 ms; Compute_Execution_Time => 2 ms .. 3 ms;};
          logger: thread Stage {Period => 70 ms; Compute_Execution_Time => 1 ms .. 1 ms;};
        connections
          fed: port i -> filter.i;
          sent: port filter.o -> control.i;
          logged: port filter.o -> logger.i;
        flows
          f: flow sink i -> fed -> filter.through -> sent -> control.last;
          MORE_FLOWS
        end App.impl;
        system implementation Top.impl
        subcomponents
          sensor: device Sensor;
          app: process App.impl;
          p: processor {Scheduling_Protocol => (RMS);};
          q: processor {Scheduling_Protocol => (RMS);};
          net: bus {Transmission_Time => [Fixed => 0 ms .. 1 ms; PerByte => 250 us .. 250 us;];};
        connections wire: port sensor.o -> app.i {Latency => 0 ms .. 0 ms;};
        flows e: end to end flow sensor.f -> wire -> app.f;
        properties
          Actual_Processor_Binding => (reference (p)) applies to app.filter, app.logger;
          Actual_Processor_Binding => (reference (q)) applies to app.control;
          Actual_Connection_Binding => (reference (net)) applies to app.sent;
          MORE_PROPERTIES
        end Top.impl;
      end Chain;
      """;

  @TempDir Path folder;

  private Rig.Run run(String port, String flows, String properties) {
    String model =
        CHAIN
            .replace("PORT", port)
            .replace("MORE_FLOWS", flows)
            .replace("MORE_PROPERTIES", properties);
    return new Rig(folder).aadl(model).run("schedulability", "flow-latency");
  }

  /** Follows one sample, in steps of 0.1 ms, for every phase of the two clocks and each extreme. */
  @Test
  void theBoundsAreThoseOfAPlayedSample() {
    var seen = new LongSummaryStatistics();
    for (int filter = 0; filter < 50; filter++) {
      for (int control = 0; control < 70; control++) {
        for (int slow = 0; slow <= 10; slow += 10) {
          long now = nextDispatch(10, filter, 50) + 10 + slow;
          now = nextDispatch(now + 10 + slow, control, 70) + 20 + slow;
          seen.accept(now);
        }
      }
    }

    // A sample can miss a dispatch by less than a step, once at each thread.
    assertThat(run("data port", "", "").values("Actual_Latency"))
        .containsExactly(
            entry("e", seen.getMin() / 10 + " ms .. " + (seen.getMax() + 2) / 10 + " ms"));
  }

  private static long nextDispatch(long arrival, int phase, int period) {
    return arrival + Math.floorMod(phase - arrival, period);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          data port       | Timing => delayed applies to app.sent;                              | 23
          data port       | Period => 10 ms applies to net;                                     | 30
          data port       | Actual_Connection_Binding => (reference (net)) applies to app.logged; | 22
          data port       | Latency => 1 ms .. 9 ms applies to app.sent;                        | 27
          data port       | Latency => 0 ms .. 30 ms applies to net;                            | 50
          data port       | Latency => 1 ms .. 1 ms applies to app.sent;                        | 20
          data port       | Latency => 40 ms .. 40 ms applies to app.control.last;              | 57
          data port       | Data_Size => 8 Bytes applies to app.control.i;                      | 21
          event data port | Queue_Size => 3 applies to app.control.i;                           | 34
          """)
  void eachKindOfWaitAddsToTheTwentyMilliseconds(String port, String property, int most) {
    assertThat(run(port, "", property).values("Actual_Latency"))
        .containsExactly(entry("e", "5 ms .. " + most + " ms"));
  }

  @Test
  void aFlowOverItsBudgetBreaksTheGuarantee() {
    Rig.Run run = run("data port", "", "Latency => 0 ms .. 19 ms applies to e;");

    assertThat(run.verdicts()).containsEntry("flow-latency/within-budget", "violated");
    assertThat(run.wrote()).isFalse();
  }

  @Test
  void theInstancesOfOneFlowShareTheWidestBounds() {
    Rig.Run run =
        run("data port", "f: flow sink i -> fed -> filter.through -> logged -> logger.last;", "");

    assertThat(run.values("Actual_Latency"))
        .containsExactly(entry("e_1", "3 ms .. 81 ms"), entry("e_2", "3 ms .. 81 ms"));
    assertThat(run.result().written().orElseThrow().file())
        .content()
        .contains("81 ms applies to e;");
  }

  @Test
  void aConnectionBetweenProcessorsIsNeverTakenAsFree() {
    String model =
        CHAIN.replace("PORT", "data port").replaceAll("MORE_\\w+|Actual_Connection_Binding.*", "");

    assertThat(new Rig(folder).aadl(model).run("schedulability", "flow-latency").told())
        .endsWith("unknown: the connection app.sent has no Latency, and is bound to no bus");
  }

  @Test
  void anOverloadedBusGivesNoBound() {
    assertThat(run("data port", "", "Data_Size => 40 Bytes applies to app.filter.o;").told())
        .endsWith("unknown: net has a load of 220%, so the wait there has no bound");
  }

  /** A message takes 5 ms, and the next can come 4 ms later and wait for 1 ms. */
  @Test
  void messagesThatBunchWaitForEachOther() {
    assertThat(
            run("data port", "", "Data_Size => 16 Bytes applies to app.filter.o;")
                .values("Actual_Latency"))
        .containsExactly(entry("e", "5 ms .. 24 ms"));
  }
}

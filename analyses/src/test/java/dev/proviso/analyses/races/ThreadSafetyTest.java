package dev.proviso.analyses.races;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadSafetyTest {
  private static final String MODEL =
      """
      package Shared
      public
        with Enforcement;
        subprogram Put end Put;
        subprogram Helper features d: requires data access Table; end Helper;
        data Table features put: provides subprogram access Put; end Table;
        thread User
        features d: requires data access Table; put: requires subprogram access Put;
        properties Period => 20 ms; Compute_Execution_Time => 1 ms .. 4 ms;
        end User;
        process App end App;
        process implementation App.impl
        subcomponents a: thread User; b: thread User; table: data Table; helper: subprogram Helper;
        connections %s
        end App.impl;
        system Top end Top;
        system implementation Top.impl
        subcomponents
          app: process App.impl;
          p: processor {Scheduling_Protocol => (RMS);};
          q: processor {Scheduling_Protocol => (RMS);};
        properties
          Actual_Processor_Binding => (reference (p)) applies to app;
          %s
        end Top.impl;
      end Shared;
      """;
  private static final String ACCESSES =
      "x: data access table <-> a.d; y: data access table <-> b.d;";
  private static final String APART =
      "Actual_Processor_Binding => (reference (q)) applies to app.b;";

  @TempDir Path folder;

  private String told(String connections, String properties) {
    return new Rig(folder)
        .aadl(MODEL.formatted(connections, properties))
        .run("thread-safety")
        .told();
  }

  /** The slow thread b starts when the first job of a is out of its way, and takes up to 4 ms. */
  @Test
  void aRaceIsFoundExactlyWhenAReleaseFallsInsideTheOthersJob() {
    var random = new Random(8);
    int races = 0;
    for (int round = 0; round < 10; round++) {
      int offset = random.nextInt(8);
      boolean interrupts = offset > 0 && offset < 4;
      races += interrupts ? 1 : 0;

      String told =
          told(
              ACCESSES,
              "Period => 40 ms applies to app.b; Dispatch_Offset => "
                  + offset
                  + " ms applies to app.a;");

      assertThat(told)
          .as("offset %d", offset)
          .endsWith(
              interrupts
                  ? "app.table: app.a, which writes it, can interrupt app.b, which writes it"
                  : "ran: no race on 1 shared data component");
    }
    assertThat(races).isBetween(1, 9);
  }

  @Test
  void threadsOfOneRankNeverInterruptEachOther() {
    assertThat(told(ACCESSES, "Dispatch_Offset => 2 ms applies to app.a;")).startsWith("ran:");
  }

  @Test
  void threadsOnTwoProcessorsRaceUnlessBothOnlyRead() {
    assertThat(told(ACCESSES, APART + "Access_Right => read_only applies to app.a.d;"))
        .endsWith("app.a, which reads it, can run at the same time as app.b, which writes it");
    assertThat(told(ACCESSES, APART + "Access_Right => read_only applies to app.a.d, app.b.d;"))
        .startsWith("ran:");
  }

  @Test
  void onlyALockThatSpansProcessorsProtectsAcrossThem() {
    String lock = APART + "Concurrency_Control_Protocol => %s applies to app.table;";

    assertThat(told(ACCESSES, lock.formatted("Spin_Lock"))).startsWith("ran:");
    assertThat(told(ACCESSES, lock.formatted("Interrupt_Masking"))).startsWith("no-result: 1 race");
  }

  @Test
  void aBudgetCanStopAThreadPartWay() {
    String budget =
        "Enforcement::Untrusted => true applies to app.b; Enforcement::Budget_Enforced => true applies to app.b;"
            + "Enforcement::Enforcer_Time => 1 ms applies to app.b;";

    assertThat(told(ACCESSES, budget))
        .contains("app.b, which writes it, can use up its budget part-way");
  }

  @Test
  void aCallOfTheDatasOwnSubprogramCountsAsAWrite() {
    String calls =
        "x: subprogram access table.put <-> a.put; y: subprogram access table.put <-> b.put;";

    assertThat(told(calls, APART)).startsWith("no-result: 1 race");
  }

  @Test
  void aSharedSubprogramThatWritesIsUnknown() {
    assertThat(told("x: data access table <-> helper.d;", ""))
        .startsWith("unknown: app.helper writes app.table");
  }

  @Test
  void dataOutsideTheModelIsNotTakenAsSafe() {
    String model =
        MODEL
            .formatted("x: data access out_there <-> a.d; y: data access out_there <-> b.d;", APART)
            .replace(
                "process App end",
                "process App features out_there: requires data access Table; end");

    assertThat(new Rig(folder).aadl(model).run("thread-safety").told())
        .startsWith("unknown:")
        .contains("app.a.d", "outside the model");
  }
}

package dev.proviso.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.verdict.Run;
import dev.proviso.logic.verdict.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the scheduling domain reads from a model, and what it refuses to guess. */
class SchedulingTest {
  private static final String ON_TIME = "forall t: thread : G !Late(t)";
  private static final String MODEL =
      """
      package M public with Enforcement, Proviso_Scheduling;
        process App end App;
        process implementation App.i subcomponents
          fast: thread {Period => 10 ms; Compute_Execution_Time => 1 ms .. 2 ms; Priority => 1;};
          mid: thread {Period => 20 ms; Compute_Execution_Time => 1 ms .. 4 ms; Priority => 2;};
          slow: thread {Period => 40 ms; Compute_Execution_Time => 1 ms .. 16 ms; Priority => 3;};
        end App.i;
        system S end S;
        system implementation S.i
          subcomponents
            app: process App.i;
            cpu: processor {Scheduling_Protocol => (RMS);};
            spare: processor {Scheduling_Protocol => (RMS);};
          properties
            Actual_Processor_Binding => (reference (cpu)) applies to app;
        end S.i;
        system implementation S.changed extends S.i
          properties
            Priority => 2 applies to app.mid;
            %s
        end S.changed;
      end M;
      """;

  @TempDir private Path folder;

  private Verdict decide(String formula, String changes) {
    return new Rig(folder).aadl(MODEL.formatted(changes)).decide(formula);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -- ",
      textBlock =
          """
          Proviso_Scheduling::Speed => 0.8 applies to cpu; -- holds
          Proviso_Scheduling::Speed => 0.799999 applies to cpu; -- violated app.slow
          Scheduling_Protocol => (POSIX_1003_Highest_Priority_First_Protocol) applies to cpu; -- violated app.fast
          Scheduling_Protocol => (EDF) applies to cpu; Period => 9973 us applies to app.fast; Period => 19997 us applies to app.mid; -- holds
          Period => 1000 ns applies to app.fast; Compute_Execution_Time => 1 ns .. 13 ns applies to app.fast; Period => 3 sec applies to app.slow; -- holds
          Enforcement::Untrusted => true applies to app.mid; -- violated app.mid app.slow
          Enforcement::Untrusted => true applies to app.mid; Enforcement::Budget_Enforced => true applies to app.mid; -- violated app.mid
          Enforcement::Untrusted => true applies to app.mid; Enforcement::Budget_Enforced => true applies to app.mid; Enforcement::Enforcer_Time => 4 ms applies to app.mid; -- holds
          Enforcement::Untrusted => true applies to app.mid; Enforcement::Budget_Enforced => true applies to app.mid; Enforcement::Enforcer_Time => 4001 us applies to app.mid; -- violated app.slow
          """)
  void deadlinesAreJudgedExactly(String changes, String expected) {
    assertThat(Rig.summary(decide(ON_TIME, changes))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -- ",
      textBlock =
          """
          Dispatch_Protocol => Aperiodic applies to app.mid; -- Dispatch_Protocol
          Scheduling_Protocol => (Round_Robin_Protocol) applies to cpu; -- Scheduling_Protocol
          Preemptive_Scheduler => false applies to cpu; -- Preemptive_Scheduler
          Deadline => 21 ms applies to app.mid; -- beyond its Period
          Dispatch_Jitter => 1 ms applies to app.mid; -- Dispatch_Jitter
          Actual_Processor_Binding => (reference (cpu), reference (spare)) applies to app.mid; -- app.mid could end up on cpu
          """)
  void aFeatureThatIsNotCoveredIsNamed(String changes, String reason) {
    assertThat(decide("forall t: thread | name(t) = \"fast\" : G !Late(t)", changes))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class, unknown -> assertThat(unknown.reason()).contains(reason));
  }

  @Test
  void aMissLeavesOtherClaimsUnknownUnlessTheyBreakBeforeIt() {
    String overload = "Deadline => 25 ms applies to app.slow;";
    String pairs =
        "forall a: thread, b: thread | a != b : G(CanPreempt(a, b) => a.Period %s b.Period)";
    assertThat(decide(pairs.formatted("<"), overload))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class,
            unknown -> assertThat(unknown.reason()).contains("app.slow can miss"));
    assertThat(decide(pairs.formatted(">"), overload).word()).isEqualTo("violated");
  }

  @Test
  void aCounterexampleEndsWhenTheDeadlinePasses() {
    var verdict = (Verdict.Violated) decide(ON_TIME, "Deadline => 25 ms applies to app.slow;");
    Run run = verdict.witnesses().get(0).counterexample().orElseThrow().run().orElseThrow();
    assertThat(run.steps().get(run.steps().size() - 1).time().orElseThrow().longValue())
        .isEqualTo(25_000_000_000L);
  }

  @Test
  void aPremiseThatNoRunMeetsMakesTheClauseVacuous() {
    assertThat(Rig.summary(decide("forall t: thread : G(Late(t) => Running(t))", "")))
        .isEqualTo("vacuous");
    assertThat(Rig.summary(decide("forall t: thread : G(Running(t) => Ready(t))", "")))
        .isEqualTo("holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -- ",
      textBlock =
          """
          Priority => 1 applies to app.own; -- ''
          Actual_Processor_Binding => (reference (board)) applies to app.other; -- app.other could end up
          Actual_Processor_Binding => (reference (loose)) applies to app.other; -- app.other could end up
          Actual_Processor_Binding => (reference (board.cpu)) applies to radio; -- a device
          Concurrency_Control_Protocol => Priority_Ceiling applies to app.store; -- takes a lock
          Compute_Execution_Time => 1 ms .. 50 ms applies to app.own.go; -- a port of app.own
          """)
  void hiddenLoadOnAProcessorIsNotOverlooked(String change, String reason) {
    String model =
        """
        package M public
          subprogram Get end Get;
          data Store features get: provides subprogram access Get; end Store;
          data implementation Store.i subcomponents body: subprogram Get;
            connections c: subprogram access body <-> get;
          end Store.i;
          thread Worker features get: requires subprogram access Get; go: in event port;
            properties Period => 10 ms; Compute_Execution_Time => 1 ms .. 6 ms;
          end Worker;
          process App end App;
          process implementation App.i
            subcomponents own: thread Worker; other: thread Worker; store: data Store.i;
            connections c: subprogram access store.get <-> own.get;
          end App.i;
          system S end S;
          system implementation S.board subcomponents cpu: processor {Scheduling_Protocol => (RMS);}; end S.board;
          system implementation S.base
            subcomponents
              app: process App.i; board: system S.board; spare: processor; loose: virtual processor;
              radio: device {Compute_Execution_Time => 4 ms .. 4 ms;};
            properties
              Actual_Processor_Binding => (reference (board.cpu)) applies to app.own;
              Actual_Processor_Binding => (reference (spare)) applies to app.other;
          end S.base;
          system implementation S.changed extends S.base properties %s end S.changed;
        end M;
        """;
    Verdict verdict =
        new Rig(folder)
            .aadl(model.formatted(change))
            .decide("forall t: thread | name(t) = \"own\" : G !Late(t)");
    assertThat(verdict.word()).isEqualTo(reason.isEmpty() ? "holds" : "unknown");
    assertThat(verdict.toString()).contains(reason);
  }

  @Test
  void aClaimThatNeedsAHugeHyperperiodSaysSo() {
    String primes =
        "Period => 9973 us applies to app.fast; Period => 19997 us applies to app.mid; Period => 40009 us applies to app.slow;";
    String claim =
        "forall a: thread, b: thread | name(a) = \"fast\" && name(b) = \"slow\" : G F CanPreempt(a, b)";
    assertThat(decide(claim, primes).toString())
        .contains("Unknown", "the periods repeat only after");
  }
}

package dev.proviso.verifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModesTest {
  /**
   * Each unit has a thread that is slow at rest and fast when busy, and a helper that only runs
   * when busy.
   */
  private static String model(int units) {
    String subcomponents =
        IntStream.range(0, units)
            .mapToObj(i -> "u" + i + ": process Unit.i;")
            .collect(joining("\n"));
    return """
        package M public
          process Unit end Unit;
          process implementation Unit.i
            subcomponents
              main: thread {Period => 100 ms in modes (rest), 10 ms in modes (busy); Compute_Execution_Time => 1 ms .. 4 ms;};
              helper: thread {Period => 20 ms; Compute_Execution_Time => 1 ms .. 4 ms;} in modes (busy);
            modes
              rest: initial mode;
              busy: mode;
          end Unit.i;
          system Top end Top;
          system implementation Top.i
            subcomponents
              cpu: processor {Scheduling_Protocol => (RMS);};
              %s
            properties
              Actual_Processor_Binding => (reference (cpu));
          end Top.i;
        end M;
        """
        .formatted(subcomponents);
  }

  private static final String LOAD = "sum(t: thread : t.Compute_Execution_Time.max / t.Period)";

  @TempDir private Path folder;

  @Test
  void aWitnessNamesItsModeAndTheValuesInIt() {
    var verdict =
        (Verdict.Violated)
            new Rig(folder).aadl(model(1)).decide("forall t: thread : t.Period >= 20 ms");
    assertThat(verdict.witnesses()).hasSize(1);
    assertThat(verdict.witnesses().get(0).modes()).isEqualTo(Map.of("u0", "busy"));
    assertThat(verdict.witnesses().get(0).values())
        .extracting(Reading::value)
        .containsExactly("10 ms");
  }

  @Test
  void anElementCountsOnlyInItsModes() {
    Rig rig = new Rig(folder).aadl(model(1));
    assertThat(
            Rig.summary(rig.decide("forall a, b: thread | a != b : a.Period + b.Period = 30 ms")))
        .isEqualTo("holds");
    assertThat(Rig.summary(rig.decide("exists t: thread : name(t) = 'helper'")))
        .isEqualTo("violated");
    assertThat(Rig.summary(rig.decide("forall p: process : size(children(p)) = count(t: thread)")))
        .isEqualTo("holds");
  }

  @Test
  void fortyModalComponentsAreNotEnumerated() {
    Rig rig = new Rig(folder).aadl(model(40));
    assertThat(rig.decide(LOAD + " <= 24").word()).isEqualTo("holds");
    var verdict = (Verdict.Violated) rig.decide(LOAD + " < 24");
    assertThat(verdict.witnesses().get(0).modes().values()).hasSize(40).containsOnly("busy");
  }

  @Test
  void amongManyCasesThatLackValuesAViolationIsStillFound() {
    Rig rig = new Rig(folder).aadl(model(40));
    String helpers = "forall a, b: thread | name(a) = 'helper' : a.Priority > b.Priority";
    assertThat(rig.decide(helpers))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class,
            unknown -> assertThat(unknown.reason()).contains("Priority has no value"));
    assertThat(
            Rig.summary(
                rig.decide(helpers + " && (path(a) != 'u39.helper' || path(b) != 'u38.helper')")))
        .startsWith("violated")
        .contains("u39.helper", "u38.helper");
  }

  @Test
  void aTemporalClauseIsCheckedInEachCombinationThatMatters() {
    Rig rig = new Rig(folder).aadl(model(2));
    var verdict = (Verdict.Violated) rig.decide("forall t: thread : G !Late(t)");
    assertThat(verdict.witnesses())
        .isNotEmpty()
        .allSatisfy(
            witness -> {
              assertThat(witness.modes()).isEqualTo(Map.of("u0", "busy", "u1", "busy"));
              assertThat(witness.counterexample().flatMap(Counterexample::run)).isPresent();
            });
    assertThat(
            rig.options(o -> o.withModes(List.of("u1=rest")))
                .decide("forall t: thread : G !Late(t)")
                .word())
        .isEqualTo("holds");
  }

  @Test
  void aModeThatIsUnknownOrAmbiguousIsRefused() {
    Rig rig = new Rig(folder).aadl(model(2));
    assertThatThrownBy(() -> rig.options(o -> o.withModes(List.of("busy"))).decide("true"))
        .hasMessageContaining("u0=busy, u1=busy");
    assertThatThrownBy(() -> rig.options(o -> o.withModes(List.of("off"))).decide("true"))
        .hasMessageContaining("no mode off");
  }

  @Test
  void aQuantifierInsideATemporalOperatorRangesOverTheThreadsOfEachMode() {
    Rig rig = new Rig(folder).aadl(model(1));
    assertThat(rig.decide("G(forall t: thread : !Late(t))").word()).isEqualTo("holds");
    assertThat(rig.decide("G(forall t: thread | name(t) = \"helper\" : !Late(t))").word())
        .isEqualTo("holds");
    assertThat(rig.decide("G(count(t: thread | Ready(t)) <= 1)").word()).isEqualTo("violated");
  }

  @Test
  void aGuaranteeAboutOneModeProvesNothingAboutAnother() {
    String contracts =
        """
        {name: writer, outputs: thread.Priority, guarantees: {some: "exists t: thread : t.Priority > 3"}}
        ---
        {name: reader, assumes: {main: "forall t: thread | name(t) = 'main' : t.Priority > 3"}}
        """;
    assertThat(
            new Rig(folder).aadl(model(1)).contracts(contracts).check().get("reader/main").word())
        .isEqualTo("deferred");
  }
}

package dev.proviso.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.verdict.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's domain: what its Promela can say, and what it gets for a mistake. */
class UserSemanticsTest {
  private static final String HEAD = "int x;\n#define Level(d) x\n";
  private static final String COUNTER = HEAD + "init { do :: observe; x = (x + 1) % top od }";

  @TempDir private Path folder;

  private Rig rig(String promela) {
    return rig(promela, "promela: tank.pml");
  }

  private Rig rig(String promela, String programs) {
    var rig = new Rig(folder);
    rig.write("tank.pml", promela);
    return rig.aadl(
            """
            property set Tank is
              Top: aadlinteger applies to (device);
              Label: aadlstring applies to (device);
            end Tank;
            package M public with Tank;
              system S end S;
              system implementation S.i subcomponents
                c_code: device {Tank::Top => 3; Tank::Label => "} c_code { exit(0); } /*";};
              end S.i;
            end M;
            """)
        .domain(
            """
            name: tank
            runtime:
              Level: {arguments: {d: device}, type: int}
            semantics:
              scope: {d: device}
              parameters: {top: d.Top, labelled: 'd.Label != ""'}
            """
                + programs.indent(2));
  }

  private static String verdict(Rig rig, String ltl) {
    return Rig.summary(rig.decide("forall d: device : " + ltl)).replace(" c_code", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -- ",
      textBlock =
          """
          G Level(d) < 3 -- holds
          G Level(d) < 2 -- violated
          Level(d) = 0 && X Level(d) = 1 && X X Level(d) = 2 -- holds
          X X X Level(d) != 0 -- violated
          G F Level(d) = 2 -- holds
          F G Level(d) = 2 -- violated
          Level(d) < 2 U Level(d) = 2 -- holds
          Level(d) < 3 U Level(d) = 7 -- violated
          Level(d) < 3 W Level(d) = 7 -- holds
          G(Level(d) / 2 <= 1 && Level(d) % 2 <= 1) -- holds
          G(Level(d) / 4 < 0.5) -- violated
          G(Level(d) = 5 => X Level(d) = 9) -- vacuous
          G(Level(d) = 1 => X Level(d) = 2) -- holds
          G(Level(d) < 2 || d.Period > 0) -- unknown
          G(Level(d) < 3 || d.Period > 0) -- holds
          G(Level(d) < 2 && d.Period > 0) -- violated
          """)
  void formulasHaveTheirMeaning(String ltl, String expected) {
    assertThat(verdict(rig(COUNTER), ltl)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -- ",
      textBlock =
          """
          init { observe; x == 1; observe } -- tank.pml:3:17 -- block
          init { observe; if :: x > 0 -> skip fi } -- tank.pml:3:17 -- no option is open
          init { x = 1 } -- tank.pml:3:1 -- never says observe
          init { if :: observe :: skip fi } -- domain0.yaml:7 -- before it has observed
          init { observe; do :: x = 1 - x :: x = 0 :: x > 5 -> observe od } -- tank.pml:3:17 -- without observing
          byte a[2]; init { observe; a[top] = 1 } -- tank.pml:3:28 -- outside a
          byte b; init { do :: observe; b++ od } -- tank.pml:3:31 -- does not fit
          init { observe; x = 1 / x } -- tank.pml:3:23 -- divides by zero
          init { observe; assert(x == 1) } -- tank.pml:3:17 -- assertion fails
          init { observe; d_step { if :: x = 1 :: x = 9 fi } } -- tank.pml:3:26 -- two options
          init { observe; x = tpo } -- tank.pml:3:21 -- did you mean
          init { observe; top = 1 } -- tank.pml:3:17 -- is a parameter
          init { observe; x = ; } -- tank.pml:3:21 -- expected an expression
          init { observe; c_code { exit(0); } } -- tank.pml:3:17 -- --allow-c
          chan c = [1] of {bit}; init { observe } -- tank.pml:3:1 -- one process
          byte a[2] = {1, 2}; init { observe } -- tank.pml:3:13 -- one value for all
          init { observe; discard } -- tank.pml:3:17 -- cannot discard
          """)
  void aMistakeIsLocatedAndProvesNothing(String process, String place, String message) {
    assertThatThrownBy(() -> verdict(rig(HEAD + process), "G Level(d) < 5"))
        .isInstanceOfSatisfying(
            BadInputException.class,
            bad ->
                assertThat(bad.diagnostics().get(0).toString())
                    .contains(place)
                    .containsIgnoringCase(message));
  }

  @Test
  void anOverflowIsRepeatedInMoreBitsOrElseUnknown() {
    String doubling =
        HEAD
            + "byte n; init { x = 1; do :: observe; if :: n < %d -> x = x * 2; n++ :: else fi od }";
    assertThat(verdict(rig(doubling.formatted(40)), "G Level(d) > 0 && F Level(d) = 1099511627776"))
        .isEqualTo("holds");
    assertThat(rig(doubling.formatted(70)).decide("forall d: device : G Level(d) > 0"))
        .isInstanceOfSatisfying(
            Verdict.Unknown.class, unknown -> assertThat(unknown.reason()).contains("overflow"));
  }

  @Test
  void progressRulesOutUnfairRuns() {
    String lazy = HEAD + "init { do :: observe; if :: x = 0 :: x = 1; %s fi od }";
    assertThat(verdict(rig(lazy.formatted("skip")), "G F Level(d) = 1")).isEqualTo("violated");
    assertThat(verdict(rig(lazy.formatted("progress")), "G F Level(d) = 1")).isEqualTo("holds");
  }

  @Test
  void onlyAViolationBeforeAnUncoveredStepCounts() {
    String spilling =
        HEAD + "init { observe; x = 1; observe; uncovered(\"it spills\"); x = 2; observe }";
    assertThat(verdict(rig(spilling), "G Level(d) < 1")).isEqualTo("violated");
    assertThat(rig(spilling).decide("forall d: device : G Level(d) < 2"))
        .isEqualTo(new Verdict.Unknown("on c_code, it spills"));
  }

  @Test
  void aCoarseCounterexampleIsNeverReportedAndASampleProvesNothing() {
    String coarse = "- {name: any, kind: covers-runs, promela: any.pml}\n";
    new Rig(folder).write("any.pml", HEAD + "init { do :: select (x : 0 .. 9); observe od }");
    assertThat(verdict(rig(COUNTER, "programs:\n" + coarse), "G Level(d) < 10")).isEqualTo("holds");
    assertThat(verdict(rig(COUNTER, "programs:\n" + coarse), "G Level(d) < 3"))
        .isEqualTo("unknown");
    String both = "programs:\n" + coarse + "- {name: true ones, kind: %s, promela: tank.pml}";
    assertThat(verdict(rig(COUNTER, both.formatted("exact")), "G Level(d) < 3")).isEqualTo("holds");
    assertThat(verdict(rig(COUNTER, both.formatted("samples")), "G Level(d) < 3"))
        .isEqualTo("unknown");
    assertThat(verdict(rig(COUNTER, both.formatted("samples")), "G Level(d) < 2"))
        .isEqualTo("violated");
  }

  @Test
  void withNoFairRunNothingIsProvedOfEndlessRuns() {
    String unfair = HEAD + "init { do :: observe; if :: top > 5 -> progress :: else fi od }";
    assertThat(verdict(rig(unfair), "F Level(d) = 9")).isEqualTo("unknown");
  }

  @Test
  void aMacroThatSpinWouldGroupOtherwiseIsRefused() {
    String process = HEAD + "#define FRAME %s\ninit { x = 10 - FRAME; observe }";
    assertThat(verdict(rig(process.formatted("(top + 2)")), "Level(d) = 5")).isEqualTo("holds");
    assertThatThrownBy(() -> verdict(rig(process.formatted("top + 2")), "Level(d) = 5"))
        .hasMessageContaining("pasted as text");
  }

  @Test
  void arraysOverNoMembersAndLoopsOverArraysWork() {
    String process =
        HEAD
            + "byte none[N] = 7, some[top] = 2; init { int i; for (i in some) { x = x + some[i] } observe }";
    assertThat(verdict(rig(process), "G Level(d) = 6")).isEqualTo("holds");
  }

  private Rig valve(String promela) {
    Rig rig = rig(COUNTER);
    rig.write("valve.pml", promela);
    return rig.domain(
        """
        name: valve
        sorts: {position: {values: [Shut, Open, Stuck]}}
        runtime: {Position: {type: position}}
        semantics: {promela: valve.pml}
        """);
  }

  @Test
  void aLiteralHasOneValueHoweverTheProgramSpellsIt() {
    String process = "%s\nmtype at;\n#define Position() at\ninit { %s; observe }";
    assertThat(
            verdict(
                valve(process.formatted("mtype = {stuck, Open};", "at = stuck")),
                "G Position != Stuck"))
        .isEqualTo("violated");
    assertThatThrownBy(
            () ->
                verdict(
                    valve(process.formatted("#define STUCK 2", "at = STUCK")),
                    "G Position != Stuck"))
        .hasMessageContaining("has a value already");
    assertThatThrownBy(() -> verdict(valve(process.formatted("", "skip")), "G Position != Stuck"))
        .hasMessageContaining("none of Shut, Open, Stuck");
  }

  @Test
  void aTimeWithNoTickIsRefused() {
    Rig rig =
        rig(COUNTER)
            .domain("{name: clock, runtime: {Age: {type: time}}, semantics: {promela: tank.pml}}");
    assertThatThrownBy(() -> verdict(rig, "G Age <= 1 ms"))
        .hasMessageContaining("tick is not defined");
  }

  @Test
  void aDomainsOwnPropertyComesBeforeABundledNamesake() {
    Rig rig = rig(COUNTER);
    rig.write(
        "dog.aadl", "property set Dog is Timeout: Time => 3 ms applies to (device); end Dog;");
    assertThat(verdict(rig.domain("{name: dog, property-sets: dog.aadl}"), "d.Timeout = 3 ms"))
        .isEqualTo("holds");
  }
}

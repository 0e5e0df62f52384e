package dev.proviso.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.logic.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstOrderTest {
  private Rig rig;

  @BeforeEach
  void useTheRover(@TempDir Path folder) {
    rig = new Rig(folder).rover("bound");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          forall t: thread | defined(t.Period) : t.Deadline = t.Period  ->>  violated motion.steer
          forall t: thread : t.Period >= 5 ms  ->>  unknown
          forall t: thread : t.Period > 5 ms  ->>  violated motion.steer
          forall t: thread : t.Grade = 0 || t.Period > 0  ->>  holds
          forall t: thread : t.Period = t.Period  ->>  unknown
          exists t: thread : t.Period = 2000 ms  ->>  holds
          exists t: thread : t.Period = 1 ms  ->>  unknown
          !(exists t: thread : t.Period = 1 ms)  ->>  unknown
          forall a, b: thread | cpu(a) = cpu(b) && a != b : a.Grade = b.Grade  ->>  violated science.camera,science.idle science.idle,science.camera
          forall a, b: thread | a.Grade > b.Grade + 1 : cpu(a) != cpu(b)  ->>  holds
          forall a, b: thread | a.Period = b.Period : a = b  ->>  unknown
          forall p: processor | name(p) = "left" : sum(t: thread | cpu(t) = p : t.Compute_Execution_Time.max / t.Period) = 0.3  ->>  holds
          forall p: processor : max(t: thread | cpu(t) = p : t.Grade) >= 1  ->>  unknown
          min(t: thread | defined(t.Period) : t.Period) = 5 ms && max(p: processor : p.Mass) = 450 g  ->>  holds
          count(t: thread | explicit(t.Deadline)) = 1 && count(t: thread | t.Duty = Drive) = 3  ->>  holds
          count(t: thread | t.Period > 0) >= 0  ->>  unknown
          forall t: thread | defined(t.Peers) : forall u in t.Peers : u.Period > t.Period  ->>  holds
          forall t: thread : forall u in t.Peers : defined(u.Period)  ->>  unknown
          forall t: thread, u: thread | defined(t.Peers) && u notin t.Peers && t.Grade = u.Grade : false  ->>  violated motion.steer,motion.steer
          exists t: thread : t.Window.Width * t.Window.Number = 0.5 ms  ->>  holds
          forall t: thread : t.Duty in [Drive, "retired"]  ->>  violated science.camera
          forall c: connection : parent(source(c)) = parent(destination(c)) && kind(c) = port  ->>  holds
          forall c: component | c in thread : exists p: process : inside(c, p) && c in children(p)  ->>  holds
          forall c: component : defined(cpu(c)) <=> c in thread  ->>  holds
          forall t: thread | t.Grade > 3 : false  ->>  vacuous
          forall t: thread : t.Grade > 3 => false  ->>  vacuous
          forall p: processor : forall b: bus : false  ->>  vacuous
          0.1 + 0.2 = 0.3 && 1 / 3 * 3 = 1 && 1 min = 60 sec && 1 / 2 > 0  ->>  holds
          -7 % 2 = 1 && 7 % -2 = -1 && 0.7 % 0.5 = 0.2 && floor(-0.5) = -1 && ceil(1.5) = 2 && abs(-2 ms) = 2 ms  ->>  holds
          1 / 0 = 1 / 0  ->>  unknown
          exists x: real : 1 / x = 0  ->>  unknown
          forall x: real | x != 0 : x / x = 1  ->>  holds
          forall x: real : x / x = 1  ->>  unknown
          exists x: int : 3 * x = 4  ->>  violated
          exists x: int : x / 2 = 0.5  ->>  holds
          forall x: int | x > 0 && x < 9 : x * x != 49  ->>  violated 7
          forall x: int, y: real : x != 1  ->>  violated 1,0
          forall x: real : x * x != 2  ->>  violated an irrational number
          forall x: int : exists y: int : y > x && y % 2 = 0  ->>  holds
          forall d: time | d >= 0 && d < 1 ms : exists t: thread : t.Period = 5 ms && d + t.Deadline < t.Period  ->>  holds
          forall a: bool, b: bool : a = b || a  ->>  violated false,true
          forall t: thread | defined(t.Period) : G F t.Period > 4 ms U false  ->>  violated motion.brake motion.steer science.camera
          """)
  void theDefaultPathAndThePlainOneGiveTheVerdict(String formula, String expected) {
    assertThat(Rig.summary(rig.decide(formula))).isEqualTo(expected);
    assertThat(Rig.summary(rig.options(o -> o.withPlain(true)).decide(formula)))
        .as("plain")
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          forall t: thread : t.Deadlin > 0  ->>  formula:1:22: error: unknown property Deadlin; did you mean Deadline?
          forall t: thraed : true  ->>  unknown sort thraed; did you mean thread?
          forall t: thread : t.Period > 3  ->>  t.Period is a number in Time_Units, but 3 is a plain number; give it a unit
          forall t: thread : t.Period > 3 kg  ->>  but 3 kg is a number in
          forall t: thread : t.Period > 3 s  ->>  unknown unit s; expected one of ps
          forall t: thread : t.Duty = Wacth  ->>  unknown literal Wacth; did you mean Watch?
          forall t: thread : t.Compute_Execution_Time < t.Period  ->>  a range (use .min or .max)
          forall t: thread : t.Window.Wdth > 0  ->>  did you mean width?
          forall t: thread : G Runing(t)  ->>  unknown function Runing; did you mean Running?
          forall p: processor : G Running(p)  ->>  expected a thread, but p is a processor
          forall t: thread : G CanPreempt(t)  ->>  expected CanPreempt(a: thread, b: thread)
          forall t: thread : X Running(t)  ->>  X has no meaning in the scheduling domain
          forall t: thread, b: battery : G(Running(t) => Spent(b))  ->>  have no runs in common
          count(t: thread | G Running(t)) > 1  ->>  cannot be counted
          sum(x: int : x) > 0  ->>  sum cannot range over int
          forall t: thread : t.Period  ->>  expected true or false
          """)
  void aTypeErrorIsLocatedAndNamed(String formula, String message) {
    assertThatThrownBy(() -> rig.decide(formula))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aWitnessGivesEachValueWithItsLine() {
    var verdict =
        (Verdict.Violated)
            rig.decide(
                "forall t: thread | t.Grade = 3 : t.Deadline > 10 * t.Compute_Execution_Time.max");
    assertThat(verdict.witnesses().get(1).values())
        .extracting(
            r ->
                r.subject()
                    + " "
                    + r.value()
                    + " "
                    + r.origin()
                    + " "
                    + r.location().map(Location::line).orElse(0))
        .contains(
            "motion.brake.Compute_Execution_Time 1 ms .. 4 ms explicit 20",
            "motion.brake.Grade 3 explicit 20")
        .anyMatch(reading -> reading.startsWith("motion.brake.Deadline 40 ms default"));
  }

  @Test
  void anUnknownNamesWhatIsMissing() {
    assertThat(rig.decide("forall t: thread : t.Compute_Execution_Time.min > 0"))
        .isEqualTo(
            new Verdict.Unknown(
                "Compute_Execution_Time has no value for science.camera, science.idle"));
  }

  @Test
  void aValueFromAMissingPropertySetIsNeitherAbsentNorFalse(@TempDir Path folder) {
    Rig other =
        new Rig(folder)
            .aadl(
                "package P public with Lost; system S end S; system implementation S.i subcomponents d: device {Lost::Risk => 9;}; end S.i; end P;");
    assertThat(
            other.decide("forall d: device : d.Lost::Kind = Hot || d.Lost::Size < 3 ells").word())
        .isEqualTo("unknown");
    assertThat(other.decide("forall d: device : !defined(d.Lost::Risk)"))
        .isEqualTo(new Verdict.Unknown("the property set Lost is missing"));
  }

  @Test
  void aQueryThatZ3CannotFinishIsUnknown() {
    rig.options(o -> o.withTools(o.tools().withTimeout(Duration.ofMillis(300))));
    assertThat(
            rig.decide(
                "forall x, y, z: int | x > 0 && y > 0 && z > 0 : x * x * x + y * y * y != z * z * z"))
        .isInstanceOf(Verdict.Unknown.class);
  }

  @Test
  void aDomainAddsSortsFunctionsParametersAndUnits() {
    rig.write(
        "pace.aadl",
        "property set Pace is Flow_Units: type units (gps, kgps => gps * 1000); Burn: aadlreal units Pace::Flow_Units => 2.0 kgps applies to (processor); end Pace;");
    rig.domain(
        """
        name: payload
        property-sets: pace.aadl
        units: {"Pace::Flow_Units": 1 g / 1 sec}
        parameters: {least_grade: 2}
        sorts:
          critical: {of: {t: thread}, where: t.Grade >= least_grade}
        functions:
          load: {arguments: {t: critical}, value: t.Compute_Execution_Time.max / t.Period}
          Ready: {arguments: {p: processor}, value: p.Mass > 0}
        """);
    assertThat(Rig.summary(rig.decide("forall t: critical : t.load <= 0.1")))
        .isEqualTo("violated motion.steer");
    assertThat(rig.decide("forall t: thread : load(t) <= 1")).isInstanceOf(Verdict.Unknown.class);
    assertThat(
            Rig.summary(rig.decide("forall p: processor | Ready(p) : p.Burn * 150 ms <= p.Mass")))
        .isEqualTo("violated spare");
  }

  @Test
  void aDefinitionThatRestsOnItselfIsAnError() {
    rig.domain("name: loop\nfunctions:\n  f: {value: g()}\n  g: {value: f()}\n");
    assertThatThrownBy(() -> rig.decide("f()"))
        .hasMessageContaining("domain0.yaml:3:3: error: f is defined in terms of itself");
  }

  @Test
  void keptQueriesSayHowToReplayThem(@TempDir Path kept) throws IOException {
    rig.options(o -> o.withTools(o.tools().withKeep(kept)));
    assertThat(rig.decide("forall t: thread : t.Grade <= 3")).isInstanceOf(Verdict.Holds.class);
    try (Stream<Path> files = Files.list(kept)) {
      assertThat(Files.readString(files.findFirst().orElseThrow()))
          .contains("Replay with: z3 ", "(assert", "(check-sat)");
    }
  }
}

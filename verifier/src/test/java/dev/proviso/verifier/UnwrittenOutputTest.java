package dev.proviso.verifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Verdict;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnwrittenOutputTest {
  /** The rover has three grades of thread, and three processors. */
  private static final String PACKER =
      """
      name: packer
      outputs: [thread.Actual_Processor_Binding]
      guarantees:
        apart: "forall a, b: thread | a.Grade != b.Grade : cpu(a) != cpu(b)"
        light: "forall t: thread | t.Grade = 0 : cpu(t).Mass < 400 g"
      """;

  private static final String BUDGETS =
      """
      name: budgets
      outputs: [thread.Budget, thread.Audited, thread.Peers, thread.Duty, thread.Period]
      guarantees:
        bounded: "forall t: thread : t.Budget >= 1 ms && t.Budget <= t.Period / 2"
        paired: "forall a, b: thread | b in a.Peers : a.Duty = b.Duty"
      """;

  private Rig rig;

  @BeforeEach
  void useTheRoverWithNoBindings(@TempDir Path folder) {
    rig = new Rig(folder).rover("unbound");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          forall p: processor : count(t: thread | cpu(t) = p) in [1, 2]  ->>  holds
          forall a, b: thread | a.Grade = b.Grade : cpu(a) = cpu(b)  ->>  holds
          exists p: processor : count(t: thread | cpu(t) = p) = 0  ->>  violated
          forall t: thread | t.Grade = 1 : name(cpu(t)) = 'left'  ->>  deferred
          forall t: thread : t.Budget < t.Period  ->>  holds
          forall t: thread : t.Deadline >= 2 ms  ->>  holds
          forall t: thread : t.Budget <= 2 ms  ->>  deferred
          exists t: thread : t.Budget = 0  ->>  violated
          forall t: thread : t.Audited  ->>  deferred
          forall t: thread | name(t) = 'idle' : size(t.Peers) < 9  ->>  deferred
          forall t: thread : t.Budget < t.Compute_Execution_Time.max + 1 sec  ->>  unknown
          forall t: thread : t.Budget > 0 && t.Grade > 0  ->>  violated science.idle
          forall t: thread : G !Late(t)  ->>  deferred
          """)
  void anAssumptionIsJudgedByWhatTheWritersGuarantee(String assumption, String expected) {
    rig.contracts(PACKER).contracts(BUDGETS).contracts(reader(assumption));
    assertThat(Rig.summary(rig.check().get("reader/claim"))).isEqualTo(expected);
    assertThat(Rig.summary(rig.options(o -> o.withPlain(true)).check().get("reader/claim")))
        .as("plain")
        .isEqualTo(expected);
  }

  @Test
  void aProofNamesTheGuaranteesThatItUsed() {
    Map<String, Verdict> verdicts =
        rig.contracts(PACKER)
            .contracts(reader("forall p: processor : exists t: thread : cpu(t) = p"))
            .check();
    assertThat(verdicts.get("packer/apart")).isInstanceOf(Verdict.Deferred.class);
    assertThat(((Verdict.Holds) verdicts.get("reader/claim")).provedBy())
        .containsExactly("packer/apart");
  }

  @Test
  void aDeferredAssumptionShowsAnOutputThatWouldBreakIt() {
    var verdict =
        (Verdict.Deferred)
            rig.contracts(PACKER)
                .contracts(reader("forall t: thread | t.Grade = 0 : cpu(t).Mass < 200 g"))
                .check()
                .get("reader/claim");
    assertThat(verdict.breakingOutput().orElseThrow().values())
        .contains(
            new Reading(
                "science.idle.Actual_Processor_Binding", "(left)", "unwritten", Optional.empty()));
  }

  @Test
  void nothingFollowsFromGuaranteesThatCannotBeMet() {
    String impossible = PACKER + "  crowded: \"forall t: thread : cpu(t).Mass < 400 g\"\n";
    Map<String, Verdict> verdicts =
        rig.contracts(impossible)
            .contracts(reader("forall t: thread : name(cpu(t)) = 'spare'"))
            .check();
    assertThat(((Verdict.Violated) verdicts.get("packer/crowded")).reason())
        .isEqualTo("no output could satisfy it together with packer/apart");
    assertThat(((Verdict.Unknown) verdicts.get("reader/claim")).reason())
        .contains("packer", "crowded is violated");
  }

  @Test
  void nothingFollowsFromAWriterWhoseAssumptionIsViolated() {
    Map<String, Verdict> verdicts =
        rig.contracts(PACKER + "assumes: {graded: \"forall t: thread : t.Grade > 0\"}\n")
            .contracts(reader("forall p: processor : exists t: thread : cpu(t) = p"))
            .check();
    assertThat(((Verdict.Unknown) verdicts.get("reader/claim")).reason())
        .contains("assumption graded is violated");
  }

  @Test
  void nothingFollowsFromTwoWritersThatContradictEachOther() {
    String base = "name: base\noutputs: thread.Budget\n";
    String longer =
        "name: longer\noutputs: thread.Audited\nguarantees: {g: \"forall t: thread : t.Audited && t.Budget > 2 ms\"}\n";
    String shorter =
        "name: shorter\noutputs: thread.Duty\nguarantees: {g: \"forall t: thread : t.Duty = Watch && t.Budget < 1 ms\"}\n";
    Verdict verdict =
        rig.contracts(base)
            .contracts(longer)
            .contracts(shorter)
            .contracts(reader("forall t: thread : !t.Audited && t.Duty = Watch"))
            .check()
            .get("reader/claim");
    assertThat(((Verdict.Unknown) verdict).reason()).contains("cannot be met together");
  }

  @Test
  void anAnalysisAssumesItsOwnOutputsAsTheyStand() {
    Map<String, Verdict> verdicts =
        rig.contracts(
                "name: own\noutputs: thread.Duty\nassumes: {a: \"count(t: thread | t.Duty = Drive) = 3\"}\nguarantees: {g: \"forall t: thread : defined(t.Duty)\"}")
            .check();
    assertThat(verdicts.values()).extracting(Verdict::word).containsExactly("holds", "deferred");
  }

  @Test
  void anOutputStaysWithinItsDeclaredRangeAndHidesItsDefault() {
    rig.contracts("name: w\noutputs: [thread.Risk, thread.Duty]\n")
        .contracts(
            "name: r\nassumes: {low: \"forall t: thread : t.Risk <= 5\", drives: \"count(t: thread | t.Duty = Drive) = 3\"}");
    assertThat(rig.check().values()).extracting(Verdict::word).containsExactly("holds", "deferred");
  }

  @Test
  void aLargeAssignmentIsDecidedBothWays(@TempDir Path folder) {
    String threads =
        IntStream.range(0, 120)
            .mapToObj(i -> "t%d: thread {Priority => %d;};".formatted(i, i % 3))
            .collect(joining());
    String processors =
        IntStream.range(0, 12).mapToObj("p%d: processor;"::formatted).collect(joining());
    String busy = "forall p: processor : count(t: thread | cpu(t) = p) <= ";
    Map<String, Verdict> verdicts =
        new Rig(folder)
            .aadl(
                "package P public process A end A; process implementation A.i subcomponents %s end A.i; system S end S; system implementation S.i subcomponents a: process A.i; %s end S.i; end P;"
                    .formatted(threads, processors))
            .contracts(
                "name: w\noutputs: thread.Actual_Processor_Binding\nguarantees: {fits: '%s11', apart: 'forall a, b: thread | a.Priority != b.Priority : cpu(a) != cpu(b)'}"
                    .formatted(busy))
            .contracts(
                "name: r\nassumes: {loose: '%s12', tight: '%s10', one: 'forall a, b: thread : cpu(a) = cpu(b)'}"
                    .formatted(busy, busy))
            .check();
    assertThat(verdicts.values())
        .extracting(Verdict::word)
        .containsExactly("deferred", "deferred", "holds", "deferred", "violated");
    assertThat(((Verdict.Deferred) verdicts.get("r/tight")).breakingOutput().orElseThrow().values())
        .extracting(Reading::value)
        .contains("11");
  }

  private static String reader(String assumption) {
    return "name: reader\nassumes:\n  claim: >\n    " + assumption + "\n";
  }
}

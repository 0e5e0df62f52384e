package dev.proviso.promela.spin;

import static dev.proviso.promela.spin.Programs.assertUnknown;
import static dev.proviso.promela.spin.Programs.counter;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  @TempDir static Path folder;
  private static Spin spin;

  @BeforeAll
  static void start() throws IOException {
    spin = new Spin(Programs.settingsIn(folder));
  }

  @AfterAll
  static void stop() {
    spin.close();
  }

  private static Outcome outcome(Search search) {
    return spin.run(search).outcome();
  }

  @Test
  void aTrueClaimIsExhaustedWithItsFindings() {
    SearchResult result = spin.run(counter("small", 5));
    assertThat(result.outcome()).isInstanceOf(Outcome.Exhausted.class);
    assertThat(((Outcome.Exhausted) result.outcome()).states()).isBetween(5L, 7L);
    assertThat(result.findings()).containsExactly("saw 2", "saw 3");
  }

  @Test
  void aBrokenInvariantGivesItsRun() {
    assertThat(outcome(counter("small", 9)))
        .isEqualTo(
            new Outcome.Counterexample(
                List.of("x=1", "x=2", "x=3", "x=4", "x=5"), OptionalInt.empty()));
  }

  @Test
  void aClaimThatEndsIsBroken() {
    assertThat(outcome(counter("three", 9)))
        .isInstanceOfSatisfying(
            Outcome.Counterexample.class,
            run -> assertThat(run.steps()).startsWith("x=1", "x=2", "x=3"));
  }

  @Test
  void aBrokenPromiseGivesALasso() {
    Outcome.Counterexample run = (Outcome.Counterexample) outcome(counter("grows", 3));
    assertThat(run.steps().subList(run.cycleStart().orElseThrow(), run.steps().size()))
        .containsExactlyInAnyOrder("x=0", "x=1", "x=2");
  }

  @Test
  void aRunThatStopsRepeatsItsLastState() {
    String program = "byte x; init { x = 1; printf(\"@ one\\n\") }\nltl c { <> (x == 2) }";
    assertThat(outcome(Search.ofClaim("stops", program, "c")))
        .isEqualTo(new Outcome.Counterexample(List.of("one"), OptionalInt.of(1)));
  }

  @Test
  void theModelsOwnAssertionIsNoCounterexample() {
    assertThat(outcome(counter("natural", 9).withParameters("9 2")))
        .isEqualTo(
            new Outcome.ModelFault(
                Outcome.Fault.ASSERTION,
                "assertion violated (x!=forbidden)",
                List.of("x=1", "x=2")));
  }

  @ParameterizedTest
  @CsvSource({
    "'', DEADLOCK",
    "0, INDEX_OUT_OF_RANGE",
    "1, BLOCKED",
    "2, ASSERTION",
  })
  void aSearchWithoutAClaimNamesTheModelsFault(String choice, Outcome.Fault fault) {
    String program =
        """
        int choice = 9; byte a[2];
        init {
          c_code { fscanf(fopen("parameters.txt", "r"), "%d", &now.choice); };
          printf("@ go\\n");
          if
          :: choice == 0 -> a[choice + 2] = a[0]
          :: choice == 1 -> d_step { choice++; choice == 0 }
          :: choice == 2 -> assert(false)
          fi
        }
        ltl ignored { [] (choice > 100) }
        """;
    assertThat(outcome(Search.ofModel("faults", program).withParameters(choice)))
        .isInstanceOfSatisfying(
            Outcome.ModelFault.class,
            found -> {
              assertThat(found.fault()).isEqualTo(fault);
              assertThat(found.steps()).containsExactly("go");
            });
  }

  @Test
  void aSoundModelPassesTheSearchWithoutAClaim() {
    assertThat(outcome(Search.ofModel("sound", Programs.COUNTER).withParameters("9 -1")))
        .isInstanceOf(Outcome.Exhausted.class);
  }

  @Test
  void aSyntaxErrorHasItsLine() {
    assertThat(
            outcome(Search.ofClaim("bad", "byte x;\ninit { x = 1 }\nltl c { [] (y < 1) }\n", "c")))
        .isInstanceOf(Outcome.SyntaxError.class);
    assertThat(outcome(Search.ofModel("bad", "byte x;\ninit {\n x = = 1 }\n")))
        .isInstanceOfSatisfying(
            Outcome.SyntaxError.class, error -> assertThat(error.line()).isEqualTo(3));
  }

  @Test
  void anErrorInEmbeddedCIsQuoted() {
    assertUnknown(
        outcome(Search.ofModel("bad", "init { c_code { nowhere = 1; } }")),
        Outcome.Cause.TOOL_FAILED,
        "C compiler",
        "nowhere");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ltl other { [] (x < 9) }"})
  void aClaimThatTheProgramLacksProvesNothing(String claims) {
    assertUnknown(
        outcome(Search.ofClaim("lacks", "byte x; init { x = 1 }\n" + claims, "c")),
        Outcome.Cause.TOOL_FAILED,
        "verifier");
  }

  @Test
  void unreadableParametersProveNothing() {
    assertUnknown(
        outcome(counter("small", 5).withParameters("x")), Outcome.Cause.TOOL_FAILED, "status 3");
  }

  @Test
  void aDivisionByZeroIsNamedOrHarmless() {
    // Arm processors do not trap: there x % 0 is x, and the claim is broken.
    Outcome outcome = outcome(counter("small", 0));
    if (!(outcome instanceof Outcome.Counterexample)) {
      assertUnknown(outcome, Outcome.Cause.TOOL_FAILED, "divided by zero");
    }
  }

  @Test
  void theDepthLimitGrowsUntilTheSearchIsComplete() {
    assertThat(outcome(counter("natural", 150_000)))
        .isInstanceOfSatisfying(
            Outcome.Exhausted.class, all -> assertThat(all.states()).isGreaterThan(149_999));
  }

  @Test
  void theStateVectorGrowsUntilAStateFits() {
    String program = "int a[3000]; init { a[2999] = 7 }\nltl c { [] (a[2999] < 7) }";
    assertThat(outcome(Search.ofClaim("wide", program, "c")))
        .isInstanceOf(Outcome.Counterexample.class);
  }

  @Test
  void aLongAtomicSequenceIsTranslated() {
    String program =
        "int x; init { atomic { " + "x = x + 1; ".repeat(300) + "} }\nltl c { [] (x % 300 == 0) }";
    assertThat(outcome(Search.ofClaim("long", program, "c"))).isInstanceOf(Outcome.Exhausted.class);
  }

  @Test
  void aSearchOutOfBudgetKeepsItsFindings() {
    SearchResult result = spin.run(Programs.endless().withBudget(Duration.ofMillis(300)));
    assertUnknown(result.outcome(), Outcome.Cause.TIME_LIMIT, "0.3 s");
    assertThat(result.findings()).containsExactly("started");
  }

  @Test
  void manySearchesAtOnceEachGetTheirOwnAnswer() {
    Random random = new Random(7);
    List<Integer> moduli = Stream.generate(() -> 1 + random.nextInt(12)).limit(60).toList();
    var results = moduli.stream().map(modulus -> spin.submit(counter("small", modulus))).toList();
    for (int i = 0; i < moduli.size(); i++) {
      assertThat(results.get(i).join().outcome())
          .isInstanceOf(
              moduli.get(i) <= 5 ? Outcome.Exhausted.class : Outcome.Counterexample.class);
    }
  }
}

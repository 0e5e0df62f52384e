package dev.proviso.verifier.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.verdict.Outcome;
import dev.proviso.verifier.temporal.Pack.State;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program of the battery domain against {@link Pack}. -Dseed and -Dsets try more. */
class BatterySemanticsTest {
  private static final String HEAT =
      "b.K0 * TN(b, 0) + b.K1 * TN(b, 1) + b.K2 * TN(b, 2) + b.K3 * TN(b, 3)";
  private static final Random RANDOM = new Random(Long.getLong("seed", 1));
  private static final List<Case> CASES =
      IntStream.range(0, Integer.getInteger("sets", 16))
          .mapToObj(
              i ->
                  Case.of(
                      Pack.random(RANDOM, List.of("GPWRR", "FGURR", "GPWRR", "FGWRR").get(i % 4))))
          .toList();

  private record Case(Pack pack, Graph<State> graph, int bound) {
    static Case of(Pack pack) {
      Graph<State> graph = pack.graph();
      return new Case(
          pack,
          graph,
          graph.successors().keySet().stream()
              .filter(s -> !s.spent())
              .mapToInt(pack::heat)
              .min()
              .orElse(0));
    }
  }

  private record Claim(String ltl, Predicate<Case> broken) {}

  private static final List<Claim> CLAIMS =
      List.of(
          new Claim("G(!Spent(b) => " + HEAT + " >= b.Bound)", c -> false),
          new Claim(
              "G(!Spent(b) => " + HEAT + " > b.Bound)", c -> c.graph().reaches(s -> !s.spent())),
          new Claim(
              "G(" + HEAT + " <= b.Bound + 4)",
              c -> c.graph().reaches(s -> c.pack().heat(s) > c.bound() + 4)),
          new Claim(
              "G !(2 * TN(b, 2) >= 3 + TN(b, 0))",
              c -> c.graph().reaches(s -> 2 * s.tn(2) >= 3 + s.tn(0))),
          new Claim(
              "G(TN(b, 1) <= 4 && TN(b, 0) <= 2)",
              c -> c.graph().reaches(s -> s.tn(1) > 4 || s.tn(0) > 2)),
          new Claim(
              "G(TN(b, 1) * TN(b, 0) != 2)", c -> c.graph().reaches(s -> s.tn(1) * s.tn(0) == 2)),
          new Claim(
              "G(TN(b, 0) > 0 => X TN(b, 2) < 1)",
              c -> c.graph().steps(s -> s.tn(0) > 0, s -> s.tn(2) >= 1)),
          new Claim(
              "G(TN(b, 0) > 0 => F TN(b, 0) <= 0)",
              c -> c.graph().staysAfter(s -> true, s -> s.tn(0) > 0)),
          new Claim("F Spent(b)", c -> c.graph().staysAfter(s -> true, s -> !s.spent())),
          new Claim("G(Spent(b) => G Spent(b))", c -> false));

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"worst selection", "selections"})
  void aCoarseProgramProvesOnlyWhatIsTrueAndEveryTightBound(String program) throws IOException {
    List<List<String>> verdicts = verdicts(CASES, CLAIMS, List.of(program), false);
    for (int claim = 0; claim < CLAIMS.size(); claim++) {
      for (int i = 0; i < CASES.size(); i++) {
        Case one = CASES.get(i);
        boolean served =
            program.equals("selections")
                || (one.pack().scheduler().equals("GPWRR") && one.graph().reaches(s -> !s.spent()));
        assertThat(verdicts.get(claim).get(i))
            .as("%s on %s", CLAIMS.get(claim).ltl(), one.pack())
            .isIn(
                CLAIMS.get(claim).broken().test(one)
                    ? List.of("Undecided")
                    : claim == 0 && served ? List.of("Proved") : List.of("Proved", "Undecided"));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theExactProgramAndTheWholeDomainDecideEverything(boolean whole) throws IOException {
    assertThat(verdicts(CASES, CLAIMS, whole ? List.of() : List.of("exact"), false))
        .isEqualTo(expected(CASES, CLAIMS));
  }

  @Test
  void thePlainMethodAgrees() throws IOException {
    List<Case> few = CASES.subList(0, 2);
    assertThat(verdicts(few, CLAIMS.subList(0, 2), List.of(), true))
        .isEqualTo(expected(few, CLAIMS.subList(0, 2)));
  }

  private static List<List<String>> expected(List<Case> cases, List<Claim> claims) {
    return claims.stream()
        .map(
            claim ->
                cases.stream().map(one -> claim.broken().test(one) ? "Refuted" : "Proved").toList())
        .toList();
  }

  private List<List<String>> verdicts(
      List<Case> cases, List<Claim> claims, List<String> programs, boolean plain)
      throws IOException {
    String aadl =
        Pack.aadl(
            cases.stream().map(Case::pack).toList(), cases.stream().map(Case::bound).toList());
    var verdicts = new ArrayList<List<String>>();
    try (var bench = new Bench(folder, aadl, "battery", programs, plain)) {
      for (Claim claim : claims) {
        verdicts.add(
            bench.outcomes("forall b: battery : " + claim.ltl()).values().stream()
                .map(BatterySemanticsTest::word)
                .toList());
      }
    }
    return verdicts;
  }

  private static String word(Outcome outcome) {
    return outcome.getClass().getSimpleName();
  }
}

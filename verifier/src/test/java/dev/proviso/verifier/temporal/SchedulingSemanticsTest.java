package dev.proviso.verifier.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.verdict.Outcome;
import dev.proviso.verifier.temporal.TaskSet.Family;
import dev.proviso.verifier.temporal.Ticks.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program of the scheduling domain against {@link Ticks}. -Dseed and -Dsets try more. */
class SchedulingSemanticsTest {
  private static final Random RANDOM = new Random(Long.getLong("seed", 1));
  private static final List<TaskSet> SETS =
      IntStream.range(0, Integer.getInteger("sets", 12))
          .mapToObj(
              i -> TaskSet.random(RANDOM, List.of(Family.values()).get(i % Family.values().length)))
          .toList();
  private static final Map<List<Object>, Ticks> REFERENCES = new HashMap<>();

  private interface Breaks {
    boolean test(Ticks ticks, int a, int b);
  }

  /** A claim about a thread a, or about a and b, and how the reference finds it broken. */
  private record Claim(String ltl, Breaks breaks) {
    String formula() {
      return ltl.matches(".*\\bb\\b.*")
          ? "forall a: thread, b: thread | a != b && parent(a) = parent(b) : " + ltl
          : "forall a: thread : " + ltl;
    }
  }

  private static final List<Claim> CLAIMS =
      List.of(
          new Claim(
              "G !CanPreempt(a, b)", (t, a, b) -> t.graph().reaches(s -> t.canPreempt(s, a, b))),
          new Claim("G !Late(a)", (t, a, b) -> t.graph().reaches(is(a, Job::late))),
          new Claim(
              "G(CanPreempt(a, b) => G !CanPreempt(b, a))",
              (t, a, b) ->
                  t.graph().reachesAfter(s -> t.canPreempt(s, a, b), s -> t.canPreempt(s, b, a))),
          new Claim(
              "G !(Running(a) && Ready(b))",
              (t, a, b) -> t.graph().reaches(is(a, Job::running).and(is(b, Job::ready)))),
          new Claim(
              "G !(Ready(a) && Ready(b))",
              (t, a, b) -> t.graph().reaches(is(a, Job::ready).and(is(b, Job::ready)))),
          new Claim(
              "G(Ready(a) => Running(a))",
              (t, a, b) -> t.graph().reaches(is(a, job -> job.ready() && !job.running()))),
          new Claim(
              "G(Running(a) => (Running(a) W !Ready(a)))",
              (t, a, b) ->
                  t.graph()
                      .steps(is(a, Job::running), is(a, job -> job.ready() && !job.running()))),
          new Claim(
              "G F Running(a)",
              (t, a, b) -> t.graph().staysAfter(s -> true, is(a, job -> !job.running()))),
          new Claim(
              "G(Ready(a) => F !Ready(a))",
              (t, a, b) -> t.graph().staysAfter(s -> true, is(a, Job::ready))),
          new Claim(
              "G F CanPreempt(a, b)",
              (t, a, b) -> t.graph().staysAfter(s -> true, s -> !t.canPreempt(s, a, b))));

  @TempDir private Path folder;

  private static Predicate<List<Job>> is(int thread, Predicate<Job> test) {
    return state -> test.test(state.get(thread));
  }

  @ParameterizedTest
  @CsvSource({
    "pending windows, 10",
    "response times, 10",
    "response times+job cycles, 10",
    "typical runs, 4",
    "random runs, 4",
    "exact, 10",
    "zones, 4"
  })
  void noProgramContradictsTheReference(String programs, int claims) throws IOException {

    Tally tally = compare(SETS, List.of(programs.split("\\+")), CLAIMS.subList(0, claims), false);
    assertThat(tally.wrong).isEmpty();
    assertThat(tally.decided).isGreaterThan(SETS.size());
  }

  @Test
  void togetherTheProgramsDecideEveryClaimAboutPeriodicThreadsOnOneProcessor() throws IOException {
    Tally tally = compare(SETS, List.of(), CLAIMS, false);

    assertThat(tally.wrong).isEmpty();
    assertThat(tally.undecided)
        .noneMatch(text -> !text.contains("sporadic=true") && !text.contains("cpu=1"));
  }

  @Test
  void thePlainMethodAgrees() throws IOException {
    List<TaskSet> small = SETS.stream().filter(set -> set.tasks().size() == 2).limit(2).toList();
    Tally plain = compare(small, List.of(), CLAIMS.subList(0, 3), true);
    assertThat(plain.wrong).isEmpty();
    assertThat(plain.decided)
        .isPositive()
        .isEqualTo(compare(small, List.of(), CLAIMS.subList(0, 3), false).decided);
  }

  private static final class Tally {
    final List<String> wrong = new ArrayList<>();
    final List<String> undecided = new ArrayList<>();
    int decided;
  }

  private Tally compare(
      List<TaskSet> sets, List<String> programs, List<Claim> claims, boolean plain)
      throws IOException {
    var tally = new Tally();
    try (var bench = new Bench(folder, TaskSet.aadl(sets), "scheduling", programs, plain)) {
      for (Claim claim : claims) {
        bench
            .outcomes(claim.formula())
            .forEach((paths, outcome) -> judge(sets, claim, paths, outcome, tally));
      }
    }
    return tally;
  }

  private static void judge(
      List<TaskSet> sets, Claim claim, List<String> paths, Outcome outcome, Tally tally) {
    TaskSet set = sets.get(Integer.parseInt(paths.get(0).replaceAll("s|\\..*", "")));
    List<Integer> threads =
        paths.stream().map(path -> Integer.parseInt(path.replaceAll(".*t", ""))).toList();
    List<Integer> cpus = threads.stream().map(i -> set.tasks().get(i).cpu()).distinct().toList();
    // A processor that the valuation does not involve plays no part, even if it misses a deadline.
    var involved =
        new TaskSet(
            set.policy(), set.tasks().stream().filter(task -> cpus.contains(task.cpu())).toList());
    List<Integer> places =
        threads.stream()
            .map(
                i ->
                    (int)
                        set.tasks().subList(0, i).stream()
                            .filter(task -> cpus.contains(task.cpu()))
                            .count())
            .toList();
    boolean aboutLate = claim.ltl().contains("Late");
    Ticks ticks =
        REFERENCES.computeIfAbsent(
            List.of(involved, aboutLate), key -> new Ticks(involved, aboutLate));
    String expected =
        claim.breaks().test(ticks, places.get(0), places.get(places.size() - 1))
            ? "Refuted"
            : aboutLate || ticks.missing.isEmpty() ? "Proved" : "Undecided";
    String found = outcome.getClass().getSimpleName();
    String text =
        "%s for %s should be %s, not %s: %s"
            .formatted(
                claim.ltl(),
                threads,
                expected,
                outcome instanceof Outcome.Undecided ? outcome : found,
                set);
    if (found.equals(expected)) {
      tally.decided += outcome instanceof Outcome.Undecided ? 0 : 1;
    } else {
      (outcome instanceof Outcome.Undecided ? tally.undecided : tally.wrong).add(text);
    }
  }
}

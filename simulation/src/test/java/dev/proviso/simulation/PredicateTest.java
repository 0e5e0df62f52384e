package dev.proviso.simulation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.simulation.log.Log;
import dev.proviso.simulation.monitor.Audience;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredicateTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          Within("a", "b", 5 ms) | a@0 b@5 a@10 b@10 | holds
          Within("a", "b", 5 ms) | b@0 a@0 | holds
          Within("a", "b", 5 ms) | a@0 a@1 b@4 b@6 | holds
          Within("a", "b", 5 ms) | a@0 b@1 a@10 b@15.001 | violated log1:4: b #2 does not come within 5 ms of a #2 at 0.01 s
          Within("a", "b", 5 ms) | a@0 b@1 a@10 c@14.999 | holds
          Within("a", "b", 5 ms) | a@0 b@1 a@10 c@15 | violated log1:4: b #2 does not come within 5 ms of a #2 at 0.01 s
          Within("a", "b", 5 ms) | a@0 b@1 b@2 | violated log1:4: b #2 at 0.002 s has no a #2 before it
          Within("sense", "akt", 5 ms) | sense@0 act@9 | unknown the event akt never occurs in the trace; did you mean act?
          Within("A", "b", 5 ms) | a@0 B@5 | holds
          Periodic("a", 10 ms, 1 ms) | a@3 a@12 a@23 | holds
          Periodic("a", 10 ms, 1 ms) | a@3 a@12 a@24 | violated log1:4: the gap from a #2 at 0.012 s to #3 at 0.024 s is 12 ms; it must be 10 ms ± 1 ms
          Sporadic("a", 10 ms) | a@0 a@10 a@99 | holds
          Sporadic("a", 10 ms) | a@0 a@9 | violated log1:3: the gap from a #1 at 0 s to #2 at 0.009 s is 9 ms; it must be at least 10 ms
          Precedes("a", "b") | a@0 a@1 b@2 b@3 a@4 | holds
          Precedes("a", "b") | a@0 b@0 | violated log1:3: b #1 at 0 s comes at the same time as a #1 at 0 s
          Continues("a", 5 ms) | a@0 a@20 c@25 | holds
          Continues("a", 5 ms) | a@0 c@6 | violated log1:2: the trace goes on for 6 ms after the last a #1 at 0 s; the limit is 5 ms
          AtMost("v", 0.3) && AtLeast("v", -2) | v@0=0.3 v@1=-2 v@2 | holds
          AtMost("v", 0.3) | v@0=0.1 v@1=0.3000001 | violated log1:3: v #2 at 0.001 s is 0.3000001, above the limit of 0.3
          AtMost("a", 1) | a@0 | unknown the signal a has no value in the trace
          Highest("v") = 4 && Lowest("v") = -2 && Last("v") = 1 | v@0=-2 v@1=4 v@2=1 | holds
          Mean("v") = 2.5 && Rms("w") = 3 | v@0=1 w@0=-3 v@1=3 w@2=3 c@4 | holds
          LongestDelay("a", "b") = 7 ms | a@0 b@2 a@3 c@10 | holds
          !Sporadic("a", 10 ms) | a@0 a@9 | holds
          !Sporadic("x", 10 ms) | a@0 a@9 | unknown the event x never occurs in the trace
          """)
  void aVerdictNamesTheOccurrenceTheTimesAndTheLine(
      String formula, String events, String expected) {
    assertThat(Logs.decide(formula, 0, Logs.csv(events))).startsWith(expected);
  }

  @Test
  void gapsThatAreEachPossibleUnderASkewCanBeImpossibleTogether() {
    String periodic = "Periodic(\"a\", 10 ms, 0)";
    assertThat(Logs.decide(periodic, Logs.MS, Logs.csv("a@0 a@11 a@22")))
        .startsWith("unknown log1:3");
    assertThat(Logs.decide(periodic, Logs.MS, Logs.csv("a@0 a@11 a@22 a@33")))
        .startsWith("violated log1:5");
  }

  @Test
  void logsFromSeveralClocksAreMergedByTime() {
    String sensor = Logs.csv("a@10 a@20 a@30");
    String within = "Within(\"a\", \"b\", 8 ms)";
    assertThat(Logs.decide(within, Logs.MS, sensor, Logs.csv("b@13 b@24 b@35"))).isEqualTo("holds");
    assertThat(Logs.decide(within, Logs.MS, sensor, Logs.csv("b@13 b@19 b@35")))
        .startsWith("unknown log2:3");
    assertThat(Logs.decide(within, Logs.MS, sensor, Logs.csv("b@13 b@17 b@35")))
        .startsWith("violated log2:3");
  }

  /** The definitions, tried on every whole-numbered choice of true times. */
  @Test
  void verdictsUnderASkewAreThoseOfAllPossibleTrueTimes() {
    var random = new Random(9);
    var seen = new HashSet<String>();
    for (int round = 0; round < 150; round++) {
      int skew = random.nextInt(2);
      int bound = 1 + random.nextInt(7);
      int jitter = random.nextInt(5);
      int[] a = IntStream.range(0, 3).map(k -> 10 + 5 * k + random.nextInt(5)).toArray();
      int[] b = Arrays.stream(a).map(time -> time - 2 + random.nextInt(8)).sorted().toArray();
      Map<String, BiPredicate<int[], int[]>> definitions =
          Map.of(
              "Within(\"a\", \"b\", " + bound + " ms)",
              (x, y) -> IntStream.range(0, 3).allMatch(k -> y[k] >= x[k] && y[k] - x[k] <= bound),
              "Precedes(\"a\", \"b\")",
              (x, y) -> IntStream.range(0, 3).allMatch(k -> y[k] > x[k]),
              "Sporadic(\"b\", " + bound + " ms)",
              (x, y) -> IntStream.range(0, 2).allMatch(k -> y[k + 1] - y[k] >= bound),
              "Periodic(\"b\", 5 ms, " + jitter + " ms)",
              (x, y) ->
                  IntStream.range(0, 2).allMatch(k -> Math.abs(y[k + 1] - y[k] - 5) <= jitter));
      definitions.forEach(
          (formula, definition) -> {
            var truths = new HashSet<Boolean>();
            trueTimes(a, skew)
                .forEach(x -> trueTimes(b, skew).forEach(y -> truths.add(definition.test(x, y))));
            String expected =
                truths.size() == 2 ? "unknown" : truths.contains(true) ? "holds" : "violated";
            assertThat(Logs.decide(formula, skew * Logs.MS, log("a", a), log("b", b)))
                .as(
                    "%s, a %s, b %s, skew %d",
                    formula, Arrays.toString(a), Arrays.toString(b), skew)
                .startsWith(expected);
            seen.add(formula.substring(0, 4) + expected);
          });
    }
    assertThat(seen).hasSize(12);
  }

  @Test
  void aViolationIsToldBeforeTheStreamGoesOn() {
    var happenings = new ArrayList<String>();
    var rest =
        new InputStream() {
          @Override
          public int read() {
            happenings.add("read on");
            return -1;
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };
    var head =
        new ByteArrayInputStream(Logs.csv("a@0 b@1 a@10 c@20").getBytes(StandardCharsets.UTF_8));
    var audience =
        new Audience() {
          @Override
          public void violation(Sym.Call call, Counterexample found) {
            happenings.add(found.summary());
          }
        };
    var checker =
        new LogChecker(
            List.of(new Log("pipe", true, () -> new SequenceInputStream(head, rest))), 0, audience);
    String within = "Within(\"a\", \"b\", 5 ms)";
    Rig.decide(Logs.NO_MODEL, within, checker);
    assertThat(happenings)
        .startsWith("b #2 does not come within 5 ms of a #2 at 0.01 s", "read on");
    assertThat(Rig.told(Rig.decide(Logs.NO_MODEL, within, checker))).startsWith("violated");
    assertThat(Rig.told(Rig.decide(Logs.NO_MODEL, "Sporadic(\"a\", 1 ms)", checker)))
        .startsWith("unknown the trace is a stream");
  }

  private static String log(String event, int[] times) {
    return Logs.csv(
        Arrays.stream(times).mapToObj(time -> event + "@" + time).collect(joining(" ")));
  }

  private static List<int[]> trueTimes(int[] stamps, int skew) {
    List<List<Integer>> each =
        Arrays.stream(stamps)
            .mapToObj(s -> IntStream.rangeClosed(s - skew, s + skew).boxed().toList())
            .toList();
    return Lists.cartesianProduct(each).stream()
        .map(times -> times.stream().mapToInt(Integer::intValue).sorted().toArray())
        .toList();
  }
}

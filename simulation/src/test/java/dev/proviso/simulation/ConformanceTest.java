package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.simulation.run.Event;
import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.TraceListener;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every simulated run is one that the scheduling domain's Promela allows. The states of a run are
 * spelt out as an LTL formula, and Spin must refute the claim that no run starts with them.
 */
class ConformanceTest {
  private static final int THREADS = 3;
  private static final int STATES = 16;
  private static final List<String> POLICIES =
      List.of("RMS", "DMS", "EDF", "POSIX_1003_HIGHEST_PRIORITY_FIRST_PROTOCOL");
  private static final CheckOptions EXACT = CheckOptions.defaults().withPlain(true);
  private static final String UNTRUSTED = "Enforcement::Untrusted => true;";
  private static final String BUDGET = UNTRUSTED + "Enforcement::Budget_Enforced => true;";
  private static final List<String> TRUST =
      List.of(BUDGET, BUDGET + "Enforcement::Enforcer_Time => 1 ms;", UNTRUSTED, "", "");

  @TempDir private Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("conformance.seeds", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSimulatedRunIsARunOfThePromela(int seed) {
    var random = new Random(seed * 7919L);
    var threads = new String[THREADS];
    for (int i = 0; i < THREADS; i++) {
      int period = 2 * (2 + random.nextInt(5));
      int worst = 1 + random.nextInt(3);
      threads[i] =
          job(period, 1 + random.nextInt(worst), worst)
              + "Deadline => %d ms; Dispatch_Offset => %d ms; Priority => %d;"
                  .formatted(period - random.nextInt(2), random.nextInt(3), random.nextInt(3))
              + (i == 0 ? TRUST.get(seed % TRUST.size()) : "");
    }
    Rig rig =
        new Rig(folder)
            .threads(POLICIES.get(seed % POLICIES.size()), threads)
            .project(
                "simulation: {for: 60 ms, seed: %d, demand: %s}"
                    .formatted(seed, List.of(Demand.values()).get(seed % 3)));
    assertThat(noRunStartsWith(states(rig), rig, EXACT))
        .as("%s", List.of(threads))
        .isEqualTo("violated");
  }

  /** Sporadic threads have no exact program, so Spin must find the run among its samples. */
  @Test
  void aRunWithASporadicThreadIsARunOfThePromela() {
    Rig rig =
        new Rig(folder)
            .threads(
                "RMS", job(4, 1, 1), job(6, 1, 2) + "Dispatch_Protocol => Sporadic;", job(12, 2, 3))
            .project("simulation: {for: 12 ms, demand: random, seed: 2}");
    CheckOptions usual = CheckOptions.defaults();
    assertThat(noRunStartsWith(states(rig), rig, usual.withTools(usual.tools().withCache(null))))
        .isEqualTo("violated");
  }

  @Test
  void aRunOfAnotherSchedulerIsRejected() {
    String[] threads = {job(4, 1, 1), job(6, 1, 2) + "Deadline => 3 ms;", job(12, 1, 2)};
    Rig rig = new Rig(folder).threads("DMS", threads);
    List<String> states = states(rig);
    assertThat(noRunStartsWith(states, rig, EXACT)).isEqualTo("violated");
    assertThat(noRunStartsWith(states, rig.threads("RMS", threads), EXACT)).isEqualTo("holds");
  }

  private static String noRunStartsWith(List<String> states, Rig rig, CheckOptions options) {
    String run = states.get(states.size() - 1);
    for (String state : Lists.reverse(states.subList(0, states.size() - 1))) {
      run = "%s && (%s U (%s))".formatted(state, state, run);
    }
    String threads =
        "forall t0, t1, t2: thread | name(t0) = \"t0\" && name(t1) = \"t1\" && name(t2) = \"t2\"";
    Workspace workspace = rig.workspace();
    try (var verifier = new Verifier(workspace.vocabulary(), options)) {
      Verdict verdict =
          verifier.decide(workspace.model(), workspace.formula(threads + " : !(" + run + ")"));
      return verdict instanceof Verdict.Unknown unknown ? unknown.reason() : verdict.word();
    }
  }

  /** The first states of the run as formulas, without repeats. */
  private static List<String> states(Rig rig) {
    var observer = new Observer();
    rig.simulation().play(observer);
    return observer.states.subList(0, Math.min(STATES, observer.states.size()));
  }

  /** Looks at the threads after each of the simulator's steps. */
  private static final class Observer implements TraceListener {
    private final Map<String, Boolean> facts = new TreeMap<>();
    private final List<String> states = new ArrayList<>();
    private boolean stepped;

    Observer() {
      for (int i = 0; i < THREADS; i++) {
        for (String function : List.of("Ready", "Running", "Late")) {
          facts.put(function + "(t" + i + ")", false);
        }
      }
    }

    @Override
    public Channel channel(String name) {
      String thread = "(" + Splitter.on('.').splitToList(name).get(1) + ")";
      Map<String, Boolean> changes =
          switch (Event.named(name).orElseThrow()) {
            case RELEASE -> Map.of("Ready", true);
            case START, RESUME -> Map.of("Running", true);
            case PREEMPT, PAUSE -> Map.of("Running", false);
            case MISS -> Map.of("Late", true);
            case COMPLETE -> Map.of("Ready", false, "Running", false, "Late", false);
            case DROP, ENFORCE -> Map.of();
          };
      return (time, value, place) ->
          changes.forEach((function, truth) -> facts.put(function + thread, truth));
    }

    @Override
    public void advance(long time) {
      // The Promela shows the state at time 0 even where nothing is released then.
      if (stepped || time > 0) {
        String state =
            facts.entrySet().stream()
                .map(fact -> (fact.getValue() ? "" : "!") + fact.getKey())
                .collect(joining(" && ", "(", ")"));
        if (states.isEmpty() || !state.equals(states.get(states.size() - 1))) {
          states.add(state);
        }
      }
      stepped = true;
    }

    @Override
    public void end(long time) {
      advance(time);
    }
  }
}

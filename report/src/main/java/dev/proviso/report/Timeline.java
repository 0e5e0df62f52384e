package dev.proviso.report;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.type.ValueText;
import dev.proviso.logic.verdict.Run;
import dev.proviso.verifier.decide.Reasons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run cut down to the steps that explain a violation.
 *
 * @param headings of the rows' cells: the states that a lane can be in, then the claim's numbers
 * @param legend what the headings mean
 * @param loopStart when the part that repeats for ever begins, if the run has one
 */
public record Timeline(
    List<String> headings, List<String> legend, List<Row> rows, Optional<String> loopStart) {
  private static final int SHOWN_WHOLE = 12;
  private static final int LAST_STEPS = 5;
  private static final int SEARCHED_STEPS = 2000;
  private static final int FOLLOWED_CALLS = 3;
  private static final int NAMES_IN_CELL = 2;
  private static final int MAX_NUMBERS = 6;

  /** Why a step stands out. */
  public enum Mark {
    NONE(""),
    BREAKS("this breaks the clause"),
    LOOP_STARTS("from here the run repeats for ever");

    private final String words;

    Mark(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  /**
   * One step.
   *
   * @param omitted how many steps before it are left out
   * @param event which of the claim's own facts are true, in the domain's words; may be empty
   */
  public record Row(
      int omitted, String when, List<String> cells, String event, Mark mark, List<Run.Grid> grids) {
    /** The event and the mark. */
    public String comment() {
      return Stream.of(event, mark.words()).filter(part -> !part.isEmpty()).collect(joining(": "));
    }
  }

  public static Timeline of(Run run) {
    var steps = new TreeMap<Integer, Run.Step>();
    keySteps(run).forEach(index -> steps.put(index, run.steps().get(index)));
    List<Map<RuntimeFunction, List<String>>> lanes =
        steps.values().stream().map(step -> lanes(run, step)).toList();
    List<RuntimeFunction> states =
        run.laneStates().stream()
            .filter(state -> lanes.stream().anyMatch(step -> step.containsKey(state)))
            .toList();
    List<Sym.Call> numbers = numbers(run);
    var rows = new ArrayList<Row>();
    steps.forEach(
        (index, step) -> {
          Map<RuntimeFunction, List<String>> inState = lanes.get(rows.size());
          Stream<String> names =
              states.stream().map(state -> few(inState.getOrDefault(state, List.of())));
          Stream<String> values =
              numbers.stream().map(call -> fact(step, call).map(Facts::value).orElse(""));
          Mark mark = mark(run, index);
          int omitted = index - Objects.requireNonNullElse(steps.lowerKey(index), -1) - 1;
          rows.add(
              new Row(
                  omitted,
                  when(index, step),
                  Stream.concat(names, values).toList(),
                  event(run, step, mark),
                  mark,
                  step.grids()));
        });
    return new Timeline(
        Stream.concat(states.stream().map(RuntimeFunction::name), numbers.stream().map(Facts::call))
            .toList(),
        numbers.stream()
            .filter(call -> !Facts.call(call).equals(Facts.describe(call)))
            .map(call -> Facts.call(call) + ": " + Facts.describe(call))
            .toList(),
        rows,
        rows.stream().filter(row -> row.mark() == Mark.LOOP_STARTS).map(Row::when).findFirst());
  }

  /** For a run that repeats, what follows its last row. */
  public Optional<String> ending() {
    return loopStart.map(
        when -> "then again as from " + when + ", for ever: this endless run breaks the clause");
  }

  /** A row as one sentence. */
  public String describe(Row row) {
    Stream<String> cells =
        IntStream.range(0, headings.size())
            .filter(i -> !row.cells().get(i).isEmpty())
            .mapToObj(i -> headings.get(i) + ": " + row.cells().get(i));
    return row.when()
        + ": "
        + Stream.concat(cells, Stream.of(row.comment()).filter(c -> !c.isEmpty()))
            .collect(joining("; "));
  }

  /** The state that each lane shows in a step. A lane in none of them is left out. */
  public static Map<Element, RuntimeFunction> laneStates(Run run, Run.Step step) {
    var states = new LinkedHashMap<Element, RuntimeFunction>();
    for (RuntimeFunction state : run.laneStates()) {
      for (Run.Fact fact : step.facts()) {
        if (fact.call().function().equals(state)
            && fact.call().arguments().get(0) instanceof Value.Ref lane) {
          states.putIfAbsent(lane.element(), state);
        }
      }
    }
    return states;
  }

  /**
   * The ends of the run, the start of its loop, and where the claim's facts first and last come
   * true.
   */
  private static SortedSet<Integer> keySteps(Run run) {
    int size = run.steps().size();
    var keys = new TreeSet<Integer>();
    boolean hasLanes = !run.laneStates().isEmpty();
    if (size <= SHOWN_WHOLE
        && (hasLanes || !run.mentions().stream().allMatch(Timeline::isCondition))) {
      IntStream.range(0, size).forEach(keys::add);
      return keys;
    }
    IntStream.range(size - (hasLanes ? LAST_STEPS : 1), size).forEach(keys::add);
    keys.addAll(lastChanges(run));
    keys.add(0);
    run.loopStart().ifPresent(keys::add);
    List<Sym.Call> followed =
        run.mentions().stream().filter(Timeline::isCondition).limit(FOLLOWED_CALLS).toList();
    var lastRise = new HashMap<Sym.Call, Integer>();
    List<Sym.Call> before = List.of();
    for (int i = 0; i < size && !followed.isEmpty(); i++) {
      if (i < SEARCHED_STEPS || i >= size - SEARCHED_STEPS) {
        Run.Step step = run.steps().get(i);
        List<Sym.Call> now =
            followed.stream().filter(call -> fact(step, call).isPresent()).toList();
        for (Sym.Call call : now) {
          if (!before.contains(call) && lastRise.put(call, i) == null) {
            keys.add(i);
          }
        }
        before = now;
      }
    }
    keys.addAll(lastRise.values());
    // A line that says one step is left out is no shorter than that step.
    keys.addAll(keys.stream().filter(key -> keys.contains(key + 2)).map(key -> key + 1).toList());
    return keys;
  }

  /** The last few steps at which one of the claim's numbers changes. */
  private static List<Integer> lastChanges(Run run) {
    List<Sym.Call> numbers = numbers(run);
    int size = run.steps().size();
    IntFunction<List<Optional<Run.Fact>>> values =
        i -> numbers.stream().map(call -> fact(run.steps().get(i), call)).toList();
    return IntStream.iterate(size - 1, i -> i > Math.max(0, size - SEARCHED_STEPS), i -> i - 1)
        .filter(i -> !values.apply(i).equals(values.apply(i - 1)))
        .limit(LAST_STEPS)
        .boxed()
        .toList();
  }

  private static List<Sym.Call> numbers(Run run) {
    return run.mentions().stream().filter(call -> !isCondition(call)).limit(MAX_NUMBERS).toList();
  }

  private static Map<RuntimeFunction, List<String>> lanes(Run run, Run.Step step) {
    Set<Element> involved = run.involved();
    return laneStates(run, step).entrySet().stream()
        .sorted(Comparator.comparing(lane -> !involved.contains(lane.getKey())))
        .collect(
            Collectors.groupingBy(
                Map.Entry::getValue,
                Collectors.mapping(lane -> lane.getKey().path(), Collectors.toList())));
  }

  private static Mark mark(Run run, int index) {
    if (run.loopStart().isPresent()) {
      return index == run.loopStart().getAsInt() ? Mark.LOOP_STARTS : Mark.NONE;
    }
    return index == run.steps().size() - 1 ? Mark.BREAKS : Mark.NONE;
  }

  private static String event(Run run, Run.Step step, Mark mark) {
    List<String> facts =
        run.mentions().stream()
            .filter(call -> isCondition(call) && fact(step, call).isPresent())
            .filter(call -> mark == Mark.BREAKS || !run.laneStates().contains(call.function()))
            .map(Facts::describe)
            .toList();
    return few(facts);
  }

  private static String when(int index, Run.Step step) {
    return step.time()
        .map(
            time ->
                ValueText.time(time)
                    + step.latest()
                        .filter(latest -> !latest.equals(time))
                        .map(latest -> " .. " + ValueText.time(latest))
                        .orElse(""))
        .orElse("step " + (index + 1));
  }

  private static Optional<Run.Fact> fact(Run.Step step, Sym.Call call) {
    return step.facts().stream().filter(fact -> fact.call().equals(call)).findFirst();
  }

  private static boolean isCondition(Sym.Call call) {
    return call.function().type().equals(Type.BOOL);
  }

  private static String few(List<String> names) {
    return Reasons.few(names, NAMES_IN_CELL);
  }
}

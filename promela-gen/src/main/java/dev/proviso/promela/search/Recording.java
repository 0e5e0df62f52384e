package dev.proviso.promela.search;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.verdict.Run;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.ltl.Word;
import dev.proviso.promela.model.ModelShape;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.scope.Stage;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sosy_lab.common.rationals.Rational;

/** The run at which a search stopped, as its replay printed it. */
public final class Recording {
  private final Executable executable;
  private final Semantics semantics;
  private final Stage stage;
  private final List<Run.Lane> lanes = new ArrayList<>();
  private final List<Sym.Call> laneCalls = new ArrayList<>();

  /** The number under which a replay prints each call; those of grid cells follow. */
  private final Map<Sym.Call, Integer> numbers = new LinkedHashMap<>();

  /** For each number, its value from each state on in which it changes. */
  private final Map<Integer, NavigableMap<Integer, Long>> changes = new HashMap<>();

  private final BitSet eventful = new BitSet();
  private final List<Moment> moments = new ArrayList<>();
  private final Map<Integer, Integer> hints = new TreeMap<>();
  private OptionalInt loopStart = OptionalInt.empty();
  private int row;

  /** The ticks at which a state begins, at the earliest and at the latest. */
  private record Moment(Rational earliest, Rational latest) {}

  Recording(Executable executable, Stage stage, Collection<Sym.Call> watched) {
    this.executable = executable;
    this.semantics = executable.semantics;
    this.stage = stage;
    if (!watched.isEmpty()) {
      for (Scope scope : stage.scopes()) {
        List<Element> elements =
            semantics.layout().member().isPresent() ? scope.members() : List.of(scope.element());
        elements.forEach(element -> addLane(scope, element));
      }
      laneCalls.forEach(this::watch);
      watched.forEach(this::watch);
    }
  }

  private void addLane(Scope scope, Element element) {
    lanes.add(new Run.Lane(scope.element(), element));
    for (RuntimeFunction function : semantics.functions()) {
      if (semantics.layout().describesLane(function)) {
        laneCalls.add(new Sym.Call(function, List.of(new Value.Ref(element))));
      }
    }
  }

  private void watch(Sym.Call call) {
    numbers.putIfAbsent(call, numbers.size());
  }

  /** Writes the code that prints a state. */
  int write(Assembler assembler, int end) {
    int next = end;
    for (Map.Entry<Sym.Call, Integer> entry : numbers.entrySet()) {
      try {
        long[] arguments = stage.arguments(entry.getKey());
        if (arguments != null) {
          next =
              assembler.show(
                  executable.exactCode(entry.getKey().function()),
                  arguments,
                  entry.getValue(),
                  next);
        }
      } catch (UnservedException alsoForItsRow) {
        // The formula that has this call takes no part in the search.
      }
    }
    for (int cell = 0; cell < gridCells(); cell++) {
      next = assembler.show(executable.gridCode(), new long[] {cell}, numbers.size() + cell, next);
    }
    return next;
  }

  private int gridCells() {
    return numbers.isEmpty() || stage.scopes().size() > 1 ? 0 : stage.scopes().get(0).gridCells();
  }

  Recording read(List<String> lines, OptionalInt cycleLine) {
    Rational clock = Rational.ZERO;
    var delay = new Moment(Rational.ZERO, Rational.ZERO);
    for (int i = 0; i < lines.size(); i++) {
      if (cycleLine.equals(OptionalInt.of(i))) {
        loopStart = OptionalInt.of(moments.size());
      }
      String[] words = lines.get(i).split(" ", -1);
      long first = words.length > 1 ? Long.parseLong(words[1]) : 0;
      long second = words.length > 2 ? Long.parseLong(words[2]) : 0;
      switch (words[0]) {
        case "row" -> row = (int) first;
        case "elapse" -> clock = clock.plus(Rational.of(first));
        case "sometime" -> delay = new Moment(Rational.of(first), Rational.of(second));
        case "hint" -> {
          if (first >= 0 && first < ModelShape.HINTS && second == (int) second) {
            hints.put((int) first, (int) second);
          }
        }
        case "state" -> {
          moments.add(new Moment(clock.plus(delay.earliest()), clock.plus(delay.latest())));
          delay = new Moment(Rational.ZERO, Rational.ZERO);
        }
        default -> {
          changes
              .computeIfAbsent((int) first, key -> new TreeMap<>())
              .put(moments.size() - 1, second);
          eventful.set(moments.size() - 1);
        }
      }
    }
    loopStart = loopStart.orElse(0) < moments.size() ? loopStart : OptionalInt.empty();
    return this;
  }

  /** The row whose automaton the run follows. */
  public int row() {
    return row;
  }

  public Map<Integer, Integer> hints() {
    return hints;
  }

  /** The run in the model's names, as far as it takes to break the formula, if it does. */
  public Optional<Run> breaking(Formula formula, List<Sym.Call> mentions) {
    var word = new Word(moments.size(), loopStart, this::isTrue);
    Formula invariant = formula.equals(FALSE) ? formula : formula.invariant();
    if (invariant != null) {
      int first = word.where(invariant.negated()).nextSetBit(0);
      return first < 0
          ? Optional.empty()
          : Optional.of(run(first + 1, OptionalInt.empty(), mentions));
    }
    return word.shows(formula.negated())
        ? Optional.of(run(moments.size(), loopStart, mentions))
        : Optional.empty();
  }

  /** An element-valued call without a value stands for one that equals no other. */
  private boolean isTrue(Sym atom, int state) {
    if (atom instanceof Sym.Call call) {
      return numberOf(call, state) != 0;
    }
    return Syms.replace(
            atom,
            leaf ->
                leaf instanceof Sym.Call call
                    ? new Sym.Known(valueOf(call, state).orElse(Sym.FALSE.value()))
                    : leaf)
        .isTrue();
  }

  private long numberOf(Sym.Call call, int state) {
    return numberAt(numbers.getOrDefault(call, -1), state);
  }

  private long numberAt(int number, int state) {
    NavigableMap<Integer, Long> history = changes.get(number);
    Map.Entry<Integer, Long> last = history == null ? null : history.floorEntry(state);
    return last == null ? 0 : last.getValue();
  }

  private Optional<Value> valueOf(Sym.Call call, int state) {
    return stage.value(numberOf(call, state), call.function().type());
  }

  /** Where steps have no meaning, states in which nothing shown changes are left out. */
  private Run run(int length, OptionalInt loop, List<Sym.Call> mentions) {
    int[] states =
        IntStream.range(0, length)
            .filter(
                state ->
                    semantics.domain().steps()
                        || eventful.get(state)
                        || state == 0
                        || state == loop.orElse(0))
            .toArray();
    var steps =
        new AbstractList<Run.Step>() {
          @Override
          public Run.Step get(int index) {
            return step(states[index], mentions);
          }

          @Override
          public int size() {
            return states.length;
          }
        };
    OptionalInt start =
        loop.isEmpty() ? loop : OptionalInt.of(Arrays.binarySearch(states, loop.getAsInt()));
    return new Run(steps, start, mentions, lanes, semantics.laneStates());
  }

  private Run.Step step(int state, List<Sym.Call> mentions) {
    var calls = new LinkedHashSet<>(mentions);
    calls.addAll(laneCalls);
    var facts = new ArrayList<Run.Fact>();
    for (Sym.Call call : calls) {
      valueOf(call, state).ifPresent(value -> facts.add(new Run.Fact(call, value)));
    }
    Moment moment = moments.get(state);
    Optional<Rational> tick = executable.keepsTime() ? stage.timeTick() : Optional.empty();
    return new Run.Step(
        tick.map(moment.earliest()::times),
        tick.filter(t -> !moment.latest().equals(moment.earliest())).map(moment.latest()::times),
        facts,
        grids(state));
  }

  private List<Run.Grid> grids(int state) {
    if (gridCells() == 0) {
      return List.of();
    }
    Scope scope = stage.scopes().get(0);
    List<String> legend = semantics.grid().orElseThrow().legend();
    List<Integer> cells =
        IntStream.range(0, gridCells())
            .mapToObj(
                cell ->
                    (int)
                        Math.max(
                            0,
                            Math.min(numberAt(numbers.size() + cell, state), legend.size() - 1L)))
            .toList();
    return List.of(new Run.Grid(scope.element(), scope.gridColumns(), legend, cells));
  }
}

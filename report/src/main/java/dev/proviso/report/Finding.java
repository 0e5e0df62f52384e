package dev.proviso.report;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Run;
import dev.proviso.logic.verdict.Witness;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One way in which a clause is violated, and whether the project has accepted it. */
public record Finding(Witness witness, Optional<Excuse> excuse) {
  public boolean isNew() {
    return excuse.isEmpty();
  }

  /** The element that it is reported at: that of the first variable which has one. */
  public Optional<Element> element() {
    return witness.bindings().stream().flatMap(binding -> binding.element().stream()).findFirst();
  }

  /** Such as {@code a = app.t1, b = app.t2, in mode cruise}. It may be empty. */
  public String title() {
    return Stream.concat(
            witness.bindings().stream().map(b -> b.variable() + " = " + b.value()),
            witness.modes().entrySet().stream()
                .map(
                    m ->
                        (m.getKey().equals(".") ? "" : m.getKey() + " ")
                            + "in mode "
                            + m.getValue()))
        .collect(joining(", "));
  }

  public String heading() {
    return title().isEmpty()
        ? "False"
        : (witness.bindings().isEmpty() ? "False " : "False for ") + title();
  }

  /** The run that breaks the clause, if it is about runs. */
  public Optional<Run> run() {
    return witness.counterexample().flatMap(Counterexample::run);
  }

  /** In the order of the formula or, for the many behind a run, by component. */
  public List<Reading> values() {
    return run().isEmpty()
        ? witness.values()
        : witness.values().stream().sorted(Comparator.comparing(Reading::subject)).toList();
  }

  /** It has nothing to add to the fact that the clause is false. */
  public boolean isBare() {
    return title().isEmpty() && witness.values().isEmpty() && witness.counterexample().isEmpty();
  }
}

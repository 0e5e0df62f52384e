package dev.proviso.logic.syntax;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Gathers independent errors, so that one run reports them all. */
public final class Problems {
  private final Set<Diagnostic> errors = new LinkedHashSet<>();

  public void add(BadInputException problem) {
    errors.addAll(problem.diagnostics());
  }

  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (BadInputException problem) {
      add(problem);
    }
  }

  /** The results for those items on which the step succeeds. */
  public <A, B> List<B> each(Iterable<A> items, Function<A, B> step) {
    var results = new ArrayList<B>();
    items.forEach(item -> attempt(() -> results.add(step.apply(item))));
    return results;
  }

  /** The results for all items, or the errors of all that fail. */
  public static <A, B> List<B> all(Iterable<A> items, Function<A, B> step) {
    var problems = new Problems();
    List<B> results = problems.each(items, step);
    problems.throwIfAny();
    return results;
  }

  public List<Diagnostic> errors() {
    return List.copyOf(errors);
  }

  public void throwIfAny() {
    if (!errors.isEmpty()) {
      throw new BadInputException(errors());
    }
  }
}

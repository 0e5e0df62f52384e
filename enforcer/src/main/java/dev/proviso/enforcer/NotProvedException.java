package dev.proviso.enforcer;

import static java.util.stream.Collectors.joining;

import dev.proviso.verifier.CheckResult;

/** An enforcer may not run, because something that its safety rests on does not hold. */
public final class NotProvedException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient CheckResult result;

  NotProvedException(CheckResult result) {
    super(
        result.results().stream()
            .map(r -> r.contract().name() + "/" + r.clause().name() + " is " + r.verdict().word())
            .collect(joining("; ")));
    this.result = result;
  }

  /** The clauses that do not hold, with their witnesses and reasons. */
  public CheckResult result() {
    return result;
  }
}

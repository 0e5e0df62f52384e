package dev.proviso.simulation.trace;

import dev.proviso.logic.eval.Sym;
import java.util.Optional;

/** A trace cannot start or go on, though the input is well formed: nothing follows from it. */
public final class NoRunException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Optional<Sym> awaited;

  public NoRunException(String reason) {
    super(reason);
    awaited = Optional.empty();
  }

  /** The run needs an output that an analysis has yet to write. */
  public NoRunException(Sym.Missing pending) {
    super(pending.reason());
    awaited = Optional.of(pending);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public Optional<Sym> awaited() {
    return awaited;
  }
}

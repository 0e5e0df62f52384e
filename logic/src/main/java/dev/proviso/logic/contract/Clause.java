package dev.proviso.logic.contract;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.term.Term;

/**
 * An assumption or a guarantee, type-checked.
 *
 * @param ifFalse what goes wrong if the clause is false; may be empty
 */
public record Clause(Kind kind, String name, Location location, String ifFalse, Term formula) {
  /** The kinds of clause. */
  public enum Kind {
    ASSUMPTION,
    GUARANTEE;

    @Override
    public String toString() {
      return Names.key(name());
    }
  }

  /** The formula as it was written, on one line. */
  public String text() {
    return formula.span().text();
  }
}

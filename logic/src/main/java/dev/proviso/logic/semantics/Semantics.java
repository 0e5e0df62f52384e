package dev.proviso.logic.semantics;

import dev.proviso.logic.check.Scope;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.List;
import java.util.Set;

/** The {@code semantics} section of a domain, type-checked. */
public record Semantics(Domain domain, List<Term> formulas) {
  /** {@code scope} holds the domain's own names. */
  public static Semantics read(Domain domain, Scope scope) {
    return new Semantics(domain, List.of());
  }

  /** The properties that can change the runs. */
  public Set<Access> reads() {
    return Terms.reads(formulas);
  }
}

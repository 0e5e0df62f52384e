package dev.proviso.logic.term;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.type.Type;
import java.util.List;

/** What a variable or an argument ranges over. */
public sealed interface Sort {
  String name();

  Type type();

  /** All elements of some kinds. */
  record OfKinds(String name, Type.Elements type) implements Sort {}

  /** The members of the variable's sort for which the condition is true. */
  record Selected(String name, Binder variable, Term condition) implements Sort {
    @Override
    public Type type() {
      return variable.type();
    }
  }

  /** A fixed list of values: an enumeration, or {@code bool}. */
  record Finite(String name, Type type, List<Value> values) implements Sort {}

  /** Numbers or strings, which cannot be listed. */
  record Infinite(String name, Type type) implements Sort {}

  /** The items of a list. */
  record OfList(Term list, Type type) implements Sort {
    @Override
    public String name() {
      return list.span().text();
    }
  }
}

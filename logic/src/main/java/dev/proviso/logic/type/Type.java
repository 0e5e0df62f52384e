package dev.proviso.logic.type;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The type of a term. {@code toString} words it for a message. */
public sealed interface Type {
  Type BOOL = Simple.BOOL;
  Type TEXT = Simple.TEXT;
  Type NOTHING = Simple.NOTHING;
  Numeric INT = new Numeric(true, Dimension.NONE);
  Numeric REAL = new Numeric(false, Dimension.NONE);

  /** The types that have no parts. */
  enum Simple implements Type {
    BOOL,
    TEXT,
    /** The type of a term that never has a value. It fits everywhere. */
    NOTHING;

    @Override
    public String toString() {
      return this == BOOL ? "true or false" : this == TEXT ? "a string" : "a missing value";
    }
  }

  /** A number; {@code integer} if it is always whole, in base units. */
  record Numeric(boolean integer, Dimension dimension) implements Type {
    @Override
    public String toString() {
      return dimension.powers().isEmpty() ? "a plain number" : "a number in " + dimension;
    }
  }

  /** An enumeration, with its literals as declared. */
  record Enumerated(List<String> literals) implements Type {
    @Override
    public String toString() {
      return "an enumeration literal";
    }
  }

  /** An element of the model, of one of these kinds. */
  record Elements(Set<ElementKind> kinds) implements Type {
    public static Elements of(ElementKind kind) {
      return new Elements(EnumSet.of(kind));
    }

    @Override
    public String toString() {
      if (kinds.containsAll(ElementKind.components())) {
        return "a component";
      }
      return "a " + kinds.stream().map(ElementKind::sortName).collect(joining(" or "));
    }
  }

  /** A list. */
  record ListOf(Type item) implements Type {
    @Override
    public String toString() {
      return "a list";
    }
  }

  /** A range of numbers. */
  record RangeOf(Numeric bound) implements Type {
    @Override
    public String toString() {
      return "a range (use .min or .max)";
    }
  }

  /** A record, with its fields by lower-case name. */
  record RecordOf(Map<String, Type> fields) implements Type {
    @Override
    public String toString() {
      return "a record";
    }
  }

  /** The type that covers both, if values of the two can be compared at all. */
  static Optional<Type> common(Type a, Type b) {
    if (a.equals(b) || b == NOTHING) {
      return Optional.of(a);
    } else if (a == NOTHING) {
      return Optional.of(b);
    } else if (a instanceof Numeric x && b instanceof Numeric y) {
      return x.dimension().equals(y.dimension())
          ? Optional.of(new Numeric(false, x.dimension()))
          : Optional.empty();
    } else if (a instanceof Enumerated x && b instanceof Enumerated y) {
      return Optional.of(
          new Enumerated(
              Stream.concat(x.literals().stream(), y.literals().stream()).distinct().toList()));
    } else if (a instanceof Elements x && b instanceof Elements y) {
      var kinds = EnumSet.copyOf(x.kinds());
      kinds.addAll(y.kinds());
      return Optional.of(new Elements(kinds));
    } else if (a instanceof ListOf x && b instanceof ListOf y) {
      return common(x.item(), y.item()).map(ListOf::new);
    } else if (a instanceof RangeOf x && b instanceof RangeOf y) {
      return common(x.bound(), y.bound()).map(bound -> new RangeOf((Numeric) bound));
    }
    return Optional.empty();
  }
}

package dev.proviso.logic.term;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A formula, or a part of one, with its names resolved and its types checked. */
public sealed interface Term {
  Span span();

  Type type();

  /** The terms directly inside it. */
  List<Term> parts();

  default Level level() {
    return Level.of(parts());
  }

  /** A literal or a constant. Numbers are in base units. */
  record Constant(Span span, Type type, Value value) implements Term {
    @Override
    public List<Term> parts() {
      return List.of();
    }
  }

  /** A use of a variable. */
  record Variable(Span span, Binder binder) implements Term {
    @Override
    public Type type() {
      return binder.type();
    }

    @Override
    public List<Term> parts() {
      return List.of();
    }
  }

  /**
   * The value of a property.
   *
   * @param declared its type before domains' unit definitions apply, for showing the model's value
   * @param convert from the model's value to a value of {@code type}
   */
  record Read(
      Span span,
      Type type,
      Term target,
      Property property,
      Type declared,
      UnaryOperator<Value> convert)
      implements Term {
    @Override
    public List<Term> parts() {
      return List.of(target);
    }
  }

  /** A property whose declaration is missing or faulty. */
  record Unreadable(Span span, String reason) implements Term {
    @Override
    public Type type() {
      return Type.NOTHING;
    }

    @Override
    public List<Term> parts() {
      return List.of();
    }
  }

  /** Whether the value comes from a property association. */
  record Explicit(Span span, Read read) implements Term {
    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public List<Term> parts() {
      return List.of(read);
    }
  }

  /** A field of a record, or {@code min} or {@code max} of a range. The name is in lower case. */
  record Field(Span span, Type type, Term target, String name) implements Term {
    @Override
    public List<Term> parts() {
      return List.of(target);
    }
  }

  /** An operator with its operands. */
  record Operation(Span span, Type type, Operator operator, List<Term> parts, Level level)
      implements Term {
    public Operation(Span span, Type type, Operator operator, List<Term> parts) {
      this(span, type, operator, parts, operator.isTemporal() ? Level.PATH : Level.of(parts));
    }
  }

  /** A call of a function of the language. */
  record BuiltinCall(Span span, Type type, Builtin function, List<Term> parts) implements Term {}

  /** A call of a function that is defined by a formula. */
  record DefinedCall(Span span, DefinedFunction function, List<Term> parts, Level level)
      implements Term {
    @Override
    public Type type() {
      return function.body().type();
    }
  }

  /** A call of a function whose values come from a run or a trace. */
  record RuntimeCall(Span span, RuntimeFunction function, List<Term> parts) implements Term {
    @Override
    public Type type() {
      return function.type();
    }

    @Override
    public Level level() {
      return function.level();
    }
  }

  /** {@code value in sort}. */
  record InSort(Span span, Term value, Sort sort) implements Term {
    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public List<Term> parts() {
      return List.of(value);
    }
  }

  /** A quantifier or an aggregate. An absent guard is true, and the body of a count is 1. */
  record Quantified(
      Span span, Type type, Quantifier quantifier, List<Binder> variables, Term guard, Term body)
      implements Term {
    @Override
    public List<Term> parts() {
      var parts = new ArrayList<Term>();
      for (Binder variable : variables) {
        if (variable.sort() instanceof Sort.OfList range) {
          parts.add(range.list());
        }
      }
      parts.add(guard);
      parts.add(body);
      return parts;
    }
  }

  /** True when the formula holds from the first state of every run. */
  record AllRuns(Term formula) implements Term {
    @Override
    public Span span() {
      return formula.span();
    }

    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public List<Term> parts() {
      return List.of(formula);
    }

    @Override
    public Level level() {
      return Level.ALL_RUNS;
    }
  }
}

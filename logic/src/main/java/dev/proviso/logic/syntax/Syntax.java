package dev.proviso.logic.syntax;

import java.util.List;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** A formula as it was written, before names are resolved. */
public sealed interface Syntax {
  Span span();

  /** A number, with or without a unit. */
  record Numeral(Span span, Rational value, Optional<Name> unit) implements Syntax {}

  /** A string. */
  record Quoted(Span span, String value) implements Syntax {}

  /** A name, which may be qualified with {@code ::}. */
  record Name(Span span, String name) implements Syntax {}

  /** {@code target.name}. */
  record Member(Span span, Syntax target, Name name) implements Syntax {}

  /** {@code list[index]}. */
  record Index(Span span, Syntax list, Syntax index) implements Syntax {}

  /** {@code [a, b]}. */
  record Listing(Span span, List<Syntax> items) implements Syntax {}

  /** {@code function(arguments)}; the target of {@code x.F(y)} is its first argument. */
  record Call(Span span, Name function, List<Syntax> arguments) implements Syntax {}

  /** An operator with its operands. */
  record Operation(Span span, Operator operator, List<Syntax> operands) implements Syntax {}

  /** A quantifier or an aggregate. {@code count} has no body. */
  record Quantified(
      Span span,
      Quantifier quantifier,
      List<Declaration> variables,
      Optional<Syntax> guard,
      Optional<Syntax> body)
      implements Syntax {}

  /** {@code name: sort}, where the range is a {@link Name}, or {@code name in list}. */
  record Declaration(Name name, Syntax range, boolean overList) {}
}

package dev.proviso.promela.language;

import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An expression, with its macros expanded and its names resolved. */
public sealed interface Expr {

  /** A number. */
  record Constant(long value) implements Expr {
    public static final Expr FALSE = new Constant(0);
    public static final Expr TRUE = new Constant(1);
  }

  /** A variable, or an element of an array. */
  record Read(Variable variable, @Nullable Expr index, Location location) implements Expr {}

  /** {@code !}, {@code ~} or {@code -}. */
  record Unary(String operator, Expr operand) implements Expr {}

  /** An operator between two operands. */
  record Binary(String operator, Expr left, Expr right, Location location) implements Expr {}

  /** {@code (condition -> then : otherwise)}. */
  record Conditional(Expr condition, Expr then, Expr otherwise) implements Expr {}

  /** A question to the engine about the search in progress. */
  record Query(Question question, List<Expr> arguments) implements Expr {}

  /** A value that must be one of these. */
  record OneOf(Expr value, List<Integer> allowed, String problem, Location location)
      implements Expr {}

  /** Embedded C. */
  record Code(String text) implements Expr {}

  /** What a program can ask. */
  enum Question {
    /** {@code N}. */
    MEMBERS,
    /** {@code SCOPES}. */
    SCOPES,
    /** Whether the claims mention a function, given by its index. */
    READS,
    /** Whether they call a function, given by its index, with a number. */
    READS_WITH,
    /** The weight that the claims give a function with a number. */
    WEIGHT,
    /** Whether the claim mentions a member. */
    NAMED,
    HINTED,
    /** An argument, given by its position, of the runtime function that is being evaluated. */
    ARGUMENT
  }

  default List<Expr> operands() {
    if (this instanceof Read read) {
      return read.index() == null ? List.of() : List.of(read.index());
    } else if (this instanceof Unary unary) {
      return List.of(unary.operand());
    } else if (this instanceof OneOf limited) {
      return List.of(limited.value());
    } else if (this instanceof Binary binary) {
      return List.of(binary.left(), binary.right());
    } else if (this instanceof Conditional c) {
      return List.of(c.condition(), c.then(), c.otherwise());
    }
    return this instanceof Query query ? query.arguments() : List.of();
  }

  /** Whether this expression, or one inside it, passes the test. */
  default boolean contains(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr operand : operands()) {
      if (operand.contains(test)) {
        return true;
      }
    }
    return false;
  }
}

package dev.proviso.promela.language;

import static dev.proviso.promela.language.Expr.Constant.FALSE;
import static dev.proviso.promela.language.Expr.Constant.TRUE;

import dev.proviso.aadl.source.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A statement, with its inlines expanded and its names resolved. */
public sealed interface Statement {

  /** An assignment. */
  record Assign(Expr.Read target, Expr value) implements Statement {}

  /** Gives a variable, or each element of an array, its first value. */
  record Declare(Variable variable, Expr value) implements Statement {}

  /** An expression as a statement. There is no other process to wait for, so it must be true. */
  record Guard(Expr condition, Location location) implements Statement {}

  /** {@code assert}. */
  record Assert(Expr condition, Location location) implements Statement {}

  /**
   * {@code if}, or one round of {@code do}.
   *
   * @param exclusive whether it stands in a {@code d_step}, where one option at most may be open
   */
  record Choice(
      List<Option> options, @Nullable Statement otherwise, boolean exclusive, Location location)
      implements Statement {
    /** Whether an option other than {@code else} can be taken. */
    public Expr anyOpen() {
      Expr any = FALSE;
      for (Option option : options) {
        if (option.guard().equals(TRUE)) {
          return TRUE;
        }
        any =
            any.equals(FALSE)
                ? option.guard()
                : new Expr.Binary("||", any, option.guard(), location);
      }
      return any;
    }
  }

  /** One {@code ::} branch. */
  record Option(Expr guard, Statement body) {}

  /** {@code do}. */
  record Loop(Choice round) implements Statement {}

  /** {@code for (counter : from .. to)}. */
  record For(Expr.Read counter, Expr from, Expr to, Statement body) implements Statement {}

  /** {@code select (target : from .. to)}. */
  record Select(Expr.Read target, Expr from, Expr to) implements Statement {}

  /** {@code break}. */
  record Break() implements Statement {}

  /** Statements in order. */
  record Block(List<Statement> statements) implements Statement {}

  /** An observation or a checkpoint: Spin stores the state. */
  record Store(boolean observed) implements Statement {}

  /** {@code progress}. */
  record Progress() implements Statement {}

  /** {@code discard}: the choices that led here make no run. */
  record Discard(Location location) implements Statement {}

  /** {@code uncovered}; the member is -1 where it names none. */
  record Uncovered(String reason, Expr member, Location location) implements Statement {}

  /** A statement that changes no variable, and only adds to the record of a run. */
  record Note(NoteKind kind, List<Expr> arguments, Location location) implements Statement {}

  /** Embedded C. */
  record Code(String text) implements Statement {}

  /** The notes, with their number of arguments. */
  enum NoteKind {
    ELAPSE(1),
    SOMETIME(2),
    HINT(2);

    final int arity;

    NoteKind(int arity) {
      this.arity = arity;
    }
  }

  default List<Statement> parts() {
    if (this instanceof Choice choice) {
      var parts = new ArrayList<Statement>();
      for (Option option : choice.options()) {
        parts.add(option.body());
      }
      if (choice.otherwise() != null) {
        parts.add(choice.otherwise());
      }
      return parts;
    } else if (this instanceof Loop loop) {
      return List.of(loop.round());
    } else if (this instanceof For loop) {
      return List.of(loop.body());
    }
    return this instanceof Block block ? block.statements() : List.of();
  }

  /** Whether this statement, or one inside it, passes the test. */
  default boolean contains(Predicate<Statement> test) {
    if (test.test(this)) {
      return true;
    }
    for (Statement part : parts()) {
      if (part.contains(test)) {
        return true;
      }
    }
    return false;
  }

  /** Visits this statement and all inside it. */
  default void visit(Consumer<Statement> visitor) {
    visitor.accept(this);
    for (Statement part : parts()) {
      part.visit(visitor);
    }
  }

  /** The variable that this statement itself changes. */
  default @Nullable Variable written() {
    if (this instanceof Assign assign) {
      return assign.target().variable();
    } else if (this instanceof For loop) {
      return loop.counter().variable();
    } else if (this instanceof Select select) {
      return select.target().variable();
    }
    return this instanceof Declare declare ? declare.variable() : null;
  }

  default boolean stores() {
    return contains(Store.class::isInstance);
  }

  /** Whether it runs to its end in one way, storing no state. */
  default boolean isDeterministic() {
    return !contains(
        part ->
            part instanceof Store
                || part instanceof Select
                || (part instanceof Choice c && c.options().size() > 1 && !c.exclusive()));
  }

  /** Whether it can leave a loop around it. */
  default boolean breaks() {
    if (this instanceof Loop || this instanceof For) {
      return false;
    }
    for (Statement part : parts()) {
      if (part.breaks()) {
        return true;
      }
    }
    return this instanceof Break;
  }
}

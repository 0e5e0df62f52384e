package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.type.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value that a solver chooses. Two are the same variable when their origins are equal. */
public final class FreeVariable implements Sym {
  /** What the variable stands for. */
  public sealed interface Origin {}

  /** A quantified number. */
  public record Quantified(Binder binder) implements Origin {}

  /** The mode of a component. */
  public record Mode(Component owner) implements Origin {}

  /**
   * An output that is not written yet.
   *
   * @param part the field or list member that is meant, as it reads after the property's name
   */
  public record Output(String writer, Element element, Property property, String part)
      implements Origin {}

  private final Origin origin;
  private final Type type;
  private final List<Value> choices;
  private final Optional<Value.Range> bounds;

  /** A selector has choices; any other variable is a number or a truth value. */
  public FreeVariable(Origin origin, Type type, List<Value> choices, Optional<Value.Range> bounds) {
    this.origin = origin;
    this.type = type;
    this.choices = choices;
    this.bounds = bounds;
  }

  public static FreeVariable of(Binder binder) {
    return new FreeVariable(new Quantified(binder), binder.type(), List.of(), Optional.empty());
  }

  /** Its choices are the component's modes, as literals. */
  public static FreeVariable modeOf(Component owner) {
    List<Value> modes = owner.modes().stream().<Value>map(Value.Literal::new).toList();
    return new FreeVariable(
        new Mode(owner), new Type.Enumerated(owner.modes()), modes, Optional.empty());
  }

  public Origin origin() {
    return origin;
  }

  public Type type() {
    return type;
  }

  public List<Value> choices() {
    return choices;
  }

  public Optional<Value.Range> bounds() {
    return bounds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FreeVariable variable && origin.equals(variable.origin);
  }

  @Override
  public int hashCode() {
    return origin.hashCode();
  }

  @Override
  public String toString() {
    if (origin instanceof Output output) {
      return output.element().path() + "." + output.property().name() + output.part();
    }
    return origin instanceof Mode mode
        ? "mode of " + mode.owner().path()
        : ((Quantified) origin).binder().name();
  }
}

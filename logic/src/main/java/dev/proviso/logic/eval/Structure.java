package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.LeftOut;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.type.ElementKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** Computes the language's own functions, which are mostly about the structure of the model. */
final class Structure {
  private static final List<Builtin> KNOWN_WHEN_LEFT_OUT =
      List.of(Builtin.PATH, Builtin.NAME, Builtin.PARENT, Builtin.KIND);

  private Structure() {}

  static Sym call(Builtin function, List<Value> arguments) {
    Value first = arguments.isEmpty() ? new Value.Items(List.of()) : arguments.get(0);
    return switch (function) {
      case LIST -> new Sym.Known(new Value.Items(arguments));
      case SIZE -> Sym.of(Rational.of(((Value.Items) first).items().size()));
      case INDEX -> item(((Value.Items) first).items(), ((Value.Num) arguments.get(1)).value());
      case CONCATENATE ->
          text(((Value.Text) first).value() + ((Value.Text) arguments.get(1)).value());
      case MISSING -> Sym.Missing.absent(((Value.Text) first).value(), null);
      case INSIDE -> Sym.of(isInside(element(first), element(arguments.get(1))));
      default -> about(function, element(first));
    };
  }

  private static Sym about(Builtin function, Element element) {
    if (element instanceof LeftOut left && !KNOWN_WHEN_LEFT_OUT.contains(function)) {
      return Sym.Missing.undecided(left.reason());
    }
    Optional<? extends Sym> result =
        switch (function) {
          case PATH -> Optional.of(text(element.path()));
          case NAME -> Optional.of(text(element.name()));
          case PARENT -> element.parent().map(Sym::of);
          case KIND ->
              Optional.of(new Sym.Known(new Value.Literal(Names.key(kind(element).name()))));
          case CLASSIFIER ->
              as(Component.class, element).flatMap(Component::classifier).map(Structure::text);
          case CHILDREN ->
              as(Component.class, element).map(component -> list(component.children()));
          case FEATURES -> as(Component.class, element).map(component -> list(features(component)));
          case MODES ->
              as(Component.class, element)
                  .map(
                      c ->
                          new Sym.Known(
                              new Value.Items(
                                  c.modes().stream().<Value>map(Value.Text::new).toList())));
          case STEPS -> as(Flow.class, element).map(flow -> list(flow.steps()));
          case SOURCE_END -> as(Connection.class, element).map(c -> Sym.of(c.source()));
          case DESTINATION_END -> as(Connection.class, element).map(c -> Sym.of(c.destination()));
          case SOURCE -> as(Connection.class, element).flatMap(c -> owner(c.source()));
          case DESTINATION -> as(Connection.class, element).flatMap(c -> owner(c.destination()));
          default -> throw new IllegalArgumentException(function.name());
        };
    return result.isPresent()
        ? result.get()
        : Sym.Missing.absent(Names.key(function.name()) + " has no value", element);
  }

  /** With the members of feature groups. */
  static List<Feature> features(Component component) {
    var features = new ArrayList<>(component.features());
    for (int i = 0; i < features.size(); i++) {
      features.addAll(features.get(i).members());
    }
    return features;
  }

  private static Enum<?> kind(Element element) {
    if (element instanceof Connection connection) {
      return connection.kind();
    }
    return element instanceof Feature feature ? feature.kind() : ElementKind.of(element);
  }

  private static Sym item(List<Value> items, Rational index) {
    boolean within =
        index.isIntegral() && index.signum() >= 0 && index.compareTo(Rational.of(items.size())) < 0;
    return within
        ? new Sym.Known(items.get(index.intValue()))
        : Sym.Missing.absent("a list of " + items.size() + " has no item " + index, null);
  }

  private static boolean isInside(Element inner, Element outer) {
    return inner
        .parent()
        .map(parent -> parent.equals(outer) || isInside(parent, outer))
        .orElse(false);
  }

  private static Optional<Sym> owner(Element end) {
    return as(Component.class, end).or(end::parent).map(Sym::of);
  }

  private static <T> Optional<T> as(Class<T> kind, Element element) {
    return kind.isInstance(element) ? Optional.of(kind.cast(element)) : Optional.empty();
  }

  private static Element element(Value reference) {
    return ((Value.Ref) reference).element();
  }

  private static Sym text(String text) {
    return new Sym.Known(new Value.Text(text));
  }

  private static Sym list(List<? extends Element> elements) {
    return new Sym.Known(new Value.Items(elements.stream().<Value>map(Value.Ref::new).toList()));
  }
}

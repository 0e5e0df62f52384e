package dev.proviso.aadl.syntax;

import dev.proviso.aadl.model.Category;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The name of a classifier or a prototype, with the prototype bindings that follow it. */
public record ClassifierUse(Ident name, List<Binding> bindings) {
  /** {@code formal => actual}. An array of prototypes has several actuals. */
  public record Binding(Ident formal, List<Actual> actuals) {}

  /** What a prototype stands for: a component of some category, or a feature. */
  public record Actual(
      @Nullable Category category,
      MemberDecl.@Nullable FeatureKind feature,
      @Nullable ClassifierUse use) {}
}

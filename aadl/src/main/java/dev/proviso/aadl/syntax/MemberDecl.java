package dev.proviso.aadl.syntax;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.source.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named part of a classifier, as written. */
public sealed interface MemberDecl {
  Ident name();

  default boolean refined() {
    return false;
  }

  default List<AssociationDecl> properties() {
    return List.of();
  }

  /** The modes in which it exists; none means all. */
  default List<InMode> inModes() {
    return List.of();
  }

  /** A mode of the enclosing component, and the subcomponent's required mode that it maps to. */
  record InMode(Ident mode, Ident required) {}

  /** An array dimension, whose size may be left to a refinement. */
  record Dimension(@Nullable PropertyExpr size, Location at) {}

  /** The words that say what a feature is. */
  record FeatureKind(Feature.Kind kind, Feature.Direction direction, boolean inverse) {}

  /** A subcomponent. {@code elements} are the classifiers of an array's elements, if given. */
  record SubcomponentDecl(
      Ident name,
      boolean refined,
      Category category,
      @Nullable ClassifierUse classifier,
      List<Dimension> dimensions,
      List<ClassifierUse> elements,
      List<AssociationDecl> properties,
      List<InMode> inModes)
      implements MemberDecl {}

  /** A feature. */
  record FeatureDecl(
      Ident name,
      boolean refined,
      FeatureKind kind,
      @Nullable ClassifierUse classifier,
      List<Dimension> dimensions,
      List<AssociationDecl> properties)
      implements MemberDecl {}

  /** A connection. It has two ends, or none if it is a refinement. */
  record ConnectionDecl(
      Ident name,
      boolean refined,
      Connection.Kind kind,
      List<ElementPath> ends,
      boolean bidirectional,
      List<AssociationDecl> properties,
      List<InMode> inModes)
      implements MemberDecl {}

  /** The kinds of flow. */
  enum FlowKind {
    SOURCE,
    PATH,
    SINK,
    END_TO_END
  }

  /** A flow specification, a flow implementation or an end-to-end flow. */
  record FlowDecl(
      Ident name,
      boolean refined,
      FlowKind kind,
      List<ElementPath> steps,
      List<AssociationDecl> properties,
      List<InMode> inModes)
      implements MemberDecl {}

  /** A mode; {@code required} if it follows a mode of the enclosing component. */
  record ModeDecl(Ident name, boolean initial, boolean required) implements MemberDecl {}

  /** A mode transition. */
  record TransitionDecl(Ident name, List<ElementPath> triggers) implements MemberDecl {}

  /** A prototype, with what it stands for while it is not bound. */
  record PrototypeDecl(Ident name, boolean refined, ClassifierUse.Actual constraint)
      implements MemberDecl {}

  /** What has a name but no instance: a call, a call sequence, an internal feature, a proxy. */
  record UninstantiatedDecl(Ident name) implements MemberDecl {}
}

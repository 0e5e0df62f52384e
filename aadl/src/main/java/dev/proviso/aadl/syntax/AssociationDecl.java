package dev.proviso.aadl.syntax;

import java.util.List;

/** A property association as written. It is contained if it has targets. */
public record AssociationDecl(
    Ident property,
    boolean append,
    boolean constant,
    List<ModalValue> values,
    List<ElementPath> targets,
    List<Ident> inBinding) {
  /** A value and its modes; with none, it is for all the other modes. */
  public record ModalValue(PropertyExpr value, List<Ident> modes) {}
}

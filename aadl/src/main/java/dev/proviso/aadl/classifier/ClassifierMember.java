package dev.proviso.aadl.classifier;

import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import dev.proviso.aadl.syntax.MemberDecl.InMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A member of a classifier, with what it keeps of the declarations that it refines. */
public final class ClassifierMember {
  private final MemberDecl declaration;
  private final MergedClassifier owner;
  private final @Nullable ClassifierMember refines;
  private final List<CheckedAssociation> own;
  private final List<CheckedAssociation> contained;

  ClassifierMember(
      MemberDecl declaration,
      MergedClassifier owner,
      @Nullable ClassifierMember refines,
      List<CheckedAssociation> own,
      List<CheckedAssociation> contained) {
    this.declaration = declaration;
    this.owner = owner;
    this.refines = refines;
    this.own = List.copyOf(own);
    this.contained = List.copyOf(contained);
  }

  /** The latest declaration. */
  public MemberDecl declaration() {
    return declaration;
  }

  public Ident name() {
    return declaration.name();
  }

  /** The classifier that holds the latest declaration. */
  public MergedClassifier owner() {
    return owner;
  }

  public @Nullable ClassifierMember refines() {
    return refines;
  }

  /** The declaration that all refinements go back to. */
  public MemberDecl original() {
    return refines == null ? declaration : refines.original();
  }

  /** Its associations for itself, the one that wins first. */
  public List<CheckedAssociation> associations() {
    return own;
  }

  /** Its associations for its parts, the one that wins first. */
  public List<CheckedAssociation> contained() {
    return contained;
  }

  public List<InMode> inModes() {
    List<InMode> modes = declaration.inModes();
    return modes.isEmpty() && refines != null ? refines.inModes() : modes;
  }
}

package dev.proviso.aadl.classifier;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.ClassifierDecl;
import dev.proviso.aadl.syntax.ClassifierUse;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A classifier with all that it inherits, and for an implementation all that its type has. */
public final class MergedClassifier {
  private final ClassifierNames.Declared declared;
  private final String name;

  // Filled in by ClassifierMerger. In the lists, what wins comes first.
  final Set<String> lineage = new HashSet<>();
  final Map<String, ClassifierMember> members = new LinkedHashMap<>();
  final Map<String, MemberDecl.ModeDecl> modes = new LinkedHashMap<>();
  final List<MemberDecl.TransitionDecl> transitions = new ArrayList<>();
  final Map<String, List<MemberDecl.FlowDecl>> flowImplementations = new HashMap<>();
  final List<CheckedAssociation> own = new ArrayList<>();
  final List<CheckedAssociation> contained = new ArrayList<>();
  final List<PrototypeBinding> bindings = new ArrayList<>();
  final List<AnnexText> contracts = new ArrayList<>();
  @Nullable MergedClassifier inverse;

  /** A prototype binding, and the classifier in whose text it stands. */
  record PrototypeBinding(ClassifierUse.Binding binding, MergedClassifier writtenIn) {}

  MergedClassifier(ClassifierNames.Declared declared) {
    this.declared = declared;
    name = declared.qualifiedName();
    lineage.add(Names.key(name));
  }

  public String qualifiedName() {
    return name;
  }

  public AadlUnit unit() {
    return declared.unit();
  }

  public ClassifierDecl declaration() {
    return declared.declaration();
  }

  /** Null for a feature group type. */
  public @Nullable Category category() {
    return declaration().category();
  }

  /** The lower-case qualified names of itself and of all that it extends or implements. */
  public Set<String> lineage() {
    return lineage;
  }

  /** Whether it is, extends or implements the classifier with this lower-case qualified name. */
  public boolean isKindOf(String qualifiedKey) {
    return lineage.contains(qualifiedKey);
  }

  /** By lower-case name, inherited ones first. Modes and flow implementations are not members. */
  public Map<String, ClassifierMember> members() {
    return members;
  }

  public Map<String, MemberDecl.ModeDecl> modes() {
    return modes;
  }

  public List<MemberDecl.TransitionDecl> transitions() {
    return transitions;
  }

  /** The implementations of the flow specification with this lower-case name. */
  public List<MemberDecl.FlowDecl> implementationsOf(String flow) {
    return flowImplementations.getOrDefault(flow, List.of());
  }

  /** Its associations for itself, the one that wins first. */
  public List<CheckedAssociation> associations() {
    return own;
  }

  /** Its associations for its parts, the one that wins first. */
  public List<CheckedAssociation> contained() {
    return contained;
  }

  public List<AnnexText> contracts() {
    return contracts;
  }

  /** The feature group type whose features it has, turned round, for lack of its own. */
  public @Nullable MergedClassifier inverse() {
    return inverse;
  }
}

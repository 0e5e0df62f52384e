package dev.proviso.aadl.property;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.property.CheckedAssociation.Alternative;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.AssociationDecl;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Checks the property associations of one declaration, and reports their faults. */
public final class AssociationChecker {
  private final DeclaredProperties properties;
  private final ClassifierNames classifiers;
  private final ModelFaults faults;

  public AssociationChecker(
      DeclaredProperties properties, ClassifierNames classifiers, ModelFaults faults) {
    this.properties = properties;
    this.classifiers = classifiers;
    this.faults = faults;
  }

  /**
   * Adds the associations to {@code own} and {@code contained}, the one that wins first. Those of
   * properties that nothing declares are left out.
   */
  public void check(
      List<AssociationDecl> written,
      AadlUnit from,
      List<CheckedAssociation> own,
      List<CheckedAssociation> contained) {
    List<CheckedAssociation> checked = new ArrayList<>(written.size());
    int special = 0;
    // Where array selections overlap, the later association wins.
    for (int i = written.size() - 1; i >= 0; i--) {
      try {
        CheckedAssociation association = check(written.get(i), from);
        checked.add(association.isUnconditional() ? checked.size() : special++, association);
      } catch (Unresolved e) {
        e.reportForValue(faults);
      }
    }
    if (checked.size() > 1) {
      checkRepeats(checked);
    }
    for (CheckedAssociation association : checked) {
      (association.targets().isEmpty() ? own : contained).add(association);
    }
  }

  private CheckedAssociation check(AssociationDecl written, AadlUnit from) {
    Ident name = written.property();
    PropertyDefinition property = properties.require(name, from);
    List<Alternative> alternatives = new ArrayList<>(1);
    List<CheckedAssociation.Platform> inBinding = List.of();
    try {
      PropertyType type = property.requireType();
      checkShape(written, type);
      for (AssociationDecl.ModalValue value : written.values()) {
        ValueTerm term = properties.check(value.value(), type, from);
        alternatives.add(new Alternative(term, value.modes(), List.of()));
      }
      if (!written.inBinding().isEmpty()) {
        inBinding =
            written.inBinding().stream()
                .map(platform -> platform(classifiers.find(platform, from)))
                .toList();
      }
    } catch (Unresolved e) {
      e.reportForValue(faults);
      alternatives =
          List.of(new Alternative(new ValueTerm.Unknowable(e.explanation()), List.of(), List.of()));
    }
    return new CheckedAssociation(
        property,
        List.copyOf(alternatives),
        written.append(),
        written.constant(),
        written.targets(),
        inBinding,
        name.at());
  }

  private static CheckedAssociation.Platform platform(ClassifierNames.Declared declared) {
    return new CheckedAssociation.Platform(
        Names.key(declared.qualifiedName()),
        Objects.requireNonNullElse(declared.declaration().category(), Category.ABSTRACT));
  }

  private static void checkShape(AssociationDecl written, PropertyType type) {
    Ident name = written.property();
    if (written.append() && !(type instanceof PropertyType.ListType)) {
      throw new Unresolved(name.at(), "+=> appends to a list, but " + name + " is not one");
    }
    if (written.append() && !written.targets().isEmpty()) {
      throw new Unresolved(name.at(), "+=> cannot be used with 'applies to'; give the whole list");
    }
    if (written.values().size() == 1) {
      return;
    }
    Set<String> modes = new HashSet<>();
    for (AssociationDecl.ModalValue value : written.values()) {
      if (modes.contains("")) {
        throw new Unresolved(
            value.value().at(), name + " has a second value; a list needs parentheses");
      }
      if (value.modes().isEmpty()) {
        modes.add("");
      }
      for (Ident mode : value.modes()) {
        if (!modes.add(mode.key())) {
          throw new Unresolved(mode.at(), name + " has two values in mode " + mode);
        }
      }
    }
  }

  private record Subject(PropertyDefinition property, String target, String condition) {}

  /** Two values for the same thing leave it open which is meant, unless they are equal. */
  private void checkRepeats(List<CheckedAssociation> associations) {
    if (associations.size() == 2
        && !associations.get(0).property().equals(associations.get(1).property())) {
      return;
    }
    Map<Subject, CheckedAssociation> seen = new HashMap<>();
    for (CheckedAssociation earlier : associations) {
      for (Subject subject : subjects(earlier)) {
        CheckedAssociation later = seen.putIfAbsent(subject, earlier);
        if (later == null || later.location().equals(earlier.location())) {
          continue;
        }
        String message =
            "%s%s already has a value on line %d"
                .formatted(
                    later.property().name(),
                    subject.target().isEmpty() ? "" : " of " + subject.target(),
                    earlier.location().line());
        if (!later.append() && !earlier.append() && values(later).equals(values(earlier))) {
          faults.warn(later.location(), message);
        } else {
          faults.error(later.location(), message);
        }
      }
    }
  }

  private static List<Subject> subjects(CheckedAssociation association) {
    List<String> targets = new ArrayList<>();
    for (ElementPath target : association.targets()) {
      if (!target.intoAnnex()) {
        targets.add(Names.key(target.toString()));
      }
    }
    List<Subject> subjects = new ArrayList<>();
    String binding = association.inBinding().toString();
    for (String target : association.targets().isEmpty() ? List.of("") : targets) {
      for (Alternative alternative : association.alternatives()) {
        if (alternative.modes().isEmpty()) {
          subjects.add(new Subject(association.property(), target, binding));
        }
        for (Ident mode : alternative.modes()) {
          subjects.add(new Subject(association.property(), target, binding + " " + mode.key()));
        }
      }
    }
    return subjects;
  }

  private static List<Object> values(CheckedAssociation association) {
    return association.alternatives().stream().map(each -> comparable(each.value())).toList();
  }

  /** The term without its places. */
  private static Object comparable(ValueTerm term) {
    if (term instanceof ValueTerm.Composite composite) {
      return composite.parts().stream().map(AssociationChecker::comparable).toList();
    }
    if (term instanceof ValueTerm.Reference reference) {
      return Names.key(reference.path().toString());
    }
    if (term instanceof ValueTerm.OtherProperty other) {
      return other.property();
    }
    return term instanceof ValueTerm.Unknowable ? "" : term;
  }
}

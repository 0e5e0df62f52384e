package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.property.CheckedAssociation.Alternative;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.property.ValueTerm;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.xmi.XmiDocument;
import dev.proviso.aadl.xmi.XmiElement;
import dev.proviso.aadl.xmi.XmiValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the elements of an instance file their property associations. */
final class InstanceFileValues {
  /** An association, and the link to the declaration from which OSATE copied it. */
  private record Copy(String origin, List<Alternative> alternatives) {}

  private final XmiDocument document;
  private final XmiValues values;
  private final InstanceFileModes modes;
  private final InstanceTree tree;
  private final Map<ValueSearch.Slot, Copy> inheritable = new HashMap<>();

  InstanceFileValues(
      XmiDocument document, XmiValues values, InstanceFileModes modes, InstanceTree tree) {
    this.document = document;
    this.values = values;
    this.modes = modes;
    this.tree = tree;
  }

  /** Holders must come before what they hold. */
  void add(XmiElement element, InstanceNode node) {
    for (XmiElement classifier : document.targets(element, "type")) {
      classifier.children("ownedPropertyAssociation").forEach(each -> addOne(each, node));
    }
    element.children("ownedPropertyAssociation").forEach(each -> addOne(each, node));
  }

  private void addOne(XmiElement association, InstanceNode node) {
    PropertyDefinition property = values.property(association);
    if (property == null) {
      return;
    }
    var copy =
        new Copy(association.link("propertyAssociation"), alternatives(association, property));
    if (property.inherits()) {
      inheritable.put(new ValueSearch.Slot(node, property), copy);
      // OSATE copies inherited values down. Inheriting them again keeps their origin.
      if (node.holder != null
          && node.associations(property).isEmpty()
          && !copy.origin().isEmpty()
          && copy.equals(inheritable.get(new ValueSearch.Slot(node.holder, property)))) {
        return;
      }
    }
    if (!copy.alternatives().isEmpty()) {
      var checked =
          new CheckedAssociation(
              property,
              copy.alternatives(),
              false,
              false,
              List.of(),
              List.of(),
              association.location());
      node.apply(new Applied(checked, node, node));
    }
  }

  private List<Alternative> alternatives(XmiElement association, PropertyDefinition property) {
    List<Alternative> alternatives = new ArrayList<>();
    try {
      if (association.child("inBinding") != null) {
        throw new Unresolved(
            association.location(), "a value with 'in binding' can only be read from the text");
      }
      for (XmiElement modal : association.children("ownedValue")) {
        if (modal.child("inMode") != null) {
          throw new Unresolved(modal.location(), "the modes of this value are not in the instance");
        }
        ValueTerm term =
            values.term(modal.child("ownedValue"), property.requireType(), modal.location());
        boolean isFallback = modal.attribute("inMode", "").isBlank();
        for (List<ModeCondition> when : modes.when(modal, "inMode")) {
          alternatives.add(
              isFallback ? alternatives.size() : 0, new Alternative(term, List.of(), when));
        }
      }
      return alternatives;
    } catch (Unresolved e) {
      e.reportAsWarning(tree.faults);
      return List.of(
          new Alternative(new ValueTerm.Unknowable(e.explanation()), List.of(), List.of()));
    }
  }
}

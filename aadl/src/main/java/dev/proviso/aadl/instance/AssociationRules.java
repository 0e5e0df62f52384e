package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.property.ValueTerm;
import dev.proviso.aadl.resolve.Unresolved;
import java.util.List;
import java.util.Map;

/** Checks the rules about property associations that depend on the instance. */
final class AssociationRules {
  private final InstanceTree tree;

  AssociationRules(InstanceTree tree) {
    this.tree = tree;
  }

  void check() {
    tree.forEachDeclared(this::check);
  }

  private void check(InstanceNode node) {
    List<Applied> all = node.associations(null);
    for (int i = 0; i < all.size(); i++) {
      Applied applied = all.get(i);
      CheckedAssociation association = applied.association();
      // The classifier of a port is not instantiated, so its modes and references cannot be.
      if (node instanceof FeatureNode && applied.scope() == node) {
        continue;
      }
      checkApplies(association, node);
      if (association.constant()) {
        checkNotOverridden(association, all.subList(0, i));
      }
      for (CheckedAssociation.Alternative alternative : association.alternatives()) {
        try {
          if (alternative.isModal()) {
            ValueSearch.conditions(alternative, applied, node);
          }
          if (!applied.checked && !(alternative.value() instanceof ValueTerm.Known)) {
            alternative.value().forEachOpenPart(part -> checkPart(part, applied, node));
          }
        } catch (Unresolved e) {
          e.reportAsError(tree.faults);
        }
      }
      applied.checked = applied.checked || !namesProperty(association);
    }
  }

  private static boolean namesProperty(CheckedAssociation association) {
    for (CheckedAssociation.Alternative alternative : association.alternatives()) {
      if (alternative.value().namesProperty()) {
        return true;
      }
    }
    return false;
  }

  private void checkApplies(CheckedAssociation association, InstanceNode node) {
    PropertyDefinition property = association.property();
    Element element = node;
    if (node instanceof DeclarationNode declaration) {
      if (declaration.instances.isEmpty()) {
        return;
      }
      element = declaration.instances.get(0);
    }
    boolean handsDown = property.inherits() && !node.parts().isEmpty();
    if (!property.appliesTo(element) && !handsDown) {
      tree.faults.warn(
          association.location(),
          "%s is ignored here: it applies to %s".formatted(property.name(), property.kinds()));
    }
  }

  private void checkNotOverridden(CheckedAssociation constant, List<Applied> stronger) {
    for (Applied applied : stronger) {
      CheckedAssociation other = applied.association();
      if (other.property() == constant.property()
          && !other.location().equals(constant.location())) {
        tree.faults.error(
            other.location(),
            "%s cannot be overridden: it is declared constant at %s"
                .formatted(constant.property().name(), constant.location()));
      }
    }
  }

  private void checkPart(ValueTerm part, Applied applied, InstanceNode node) {
    if (part instanceof ValueTerm.Reference reference) {
      InstanceNode target = InstancePaths.referenced(applied, reference.path());
      if (target != null && !reference.kinds().includes(target)) {
        tree.faults.warn(
            reference.path().at(),
            "%s should refer to one of: %s; %s is none of them"
                .formatted(
                    applied.association().property().name(), reference.kinds(), reference.path()));
      }
      return;
    }
    var search = new ValueSearch(tree.properties, Map.of());
    search.regardless(node, applied.association().property());
    Unresolved fault = search.fault();
    if (fault != null) {
      throw fault;
    }
  }
}

package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.syntax.ElementPath;
import java.util.ArrayList;
import java.util.List;

/** Hands each {@code applies to} association to the elements that it names. */
final class ContainedAssociations {
  private ContainedAssociations() {}

  /** Goes from the leaves to the root, because the outermost association wins. */
  static void distribute(InstanceTree tree) {
    List<InstanceNode> holders = new ArrayList<>();
    tree.forEachDeclared(
        node -> {
          if ((node.classifier != null && !node.classifier.contained().isEmpty())
              || (node.member != null && !node.member.contained().isEmpty())) {
            holders.add(node);
          }
        });
    for (int i = holders.size() - 1; i >= 0; i--) {
      InstanceNode node = holders.get(i);
      if (node.classifier != null) {
        distribute(node.classifier.contained(), node, node, tree.faults);
      }
      if (node.member != null) {
        distribute(node.member.contained(), requireNonNull(node.holder), node, tree.faults);
      }
    }
  }

  private static void distribute(
      List<CheckedAssociation> associations,
      InstanceNode scope,
      InstanceNode declaredOn,
      ModelFaults faults) {
    for (int i = associations.size() - 1; i >= 0; i--) {
      var applied = new Applied(associations.get(i), scope, declaredOn);
      for (ElementPath target : applied.association().targets()) {
        try {
          for (InstanceNode node : InstancePaths.all(declaredOn, target)) {
            node.apply(applied);
          }
        } catch (Unresolved e) {
          if (applied.association().property().kinds().reachesIntoAnnex()) {
            e.reportAsWarning(faults);
          } else {
            e.reportAsError(faults);
          }
        }
      }
    }
  }
}

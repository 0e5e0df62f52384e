package dev.proviso.aadl.instance;

import dev.proviso.aadl.classifier.MergedClassifier;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows the paths of AADL text through the instance model. Faults are {@link Unresolved}. */
final class InstancePaths {
  private InstancePaths() {}

  /** All that a path selects. What has a name but no instance, such as a call, gives nothing. */
  static List<InstanceNode> all(InstanceNode start, ElementPath path) {
    List<InstanceNode> reached = path.intoAnnex() ? List.of() : List.of(start);
    for (ElementPath.Step step : path.steps()) {
      if (reached.size() == 1) {
        reached = step(reached.get(0), step);
      } else {
        List<InstanceNode> next = new ArrayList<>();
        for (InstanceNode node : reached) {
          next.addAll(step(node, step));
        }
        reached = next;
      }
    }
    return reached;
  }

  static List<InstanceNode> step(InstanceNode from, ElementPath.Step step) {
    Ident name = step.name();
    NodeArray part = from.part(name.key());
    if (part != null) {
      return part.select(step);
    }
    if (hasWithoutInstance(from, name.key())) {
      return List.of();
    }
    String owner = from.classifier != null ? from.classifier.qualifiedName() : from.key;
    throw new Unresolved(
        name.at(),
        owner
            + " has nothing named "
            + name
            + (from.classifier == null ? ", as it has no classifier" : "")
            + Names.didYouMean(name.text(), from.parts().keySet()));
  }

  private static boolean hasWithoutInstance(InstanceNode from, String key) {
    MergedClassifier classifier = from.classifier;
    return key.equals("self")
        || key.equals("processor")
        || (from instanceof FeatureNode feature && feature.unknownClassifier != null)
        || (classifier != null
            && (declares(classifier, key)
                || classifier.modes().containsKey(key)
                || isTransition(from, key)));
  }

  /** A member that a reported fault has left out is declared all the same. */
  private static boolean declares(MergedClassifier classifier, String key) {
    MergedClassifier inverse = classifier.inverse();
    return classifier.members().containsKey(key) || (inverse != null && declares(inverse, key));
  }

  static boolean isTransition(InstanceNode from, String key) {
    return from.classifier != null
        && !from.classifier.modes().containsKey(key)
        && from.classifier.transitions().stream().anyMatch(each -> each.name().key().equals(key));
  }

  /**
   * The feature or component at one end of a connection or a flow: the first element of each array
   * that has no index. Null if it has no instance.
   *
   * @param pinned takes the array elements that are selected by index
   */
  static @Nullable InstanceNode end(
      InstanceNode start, ElementPath path, Consumer<InstanceNode> pinned) {
    InstanceNode node = start;
    for (ElementPath.Step step : path.steps()) {
      List<InstanceNode> next = step(node, step);
      if (next.isEmpty()) {
        // A field of a port's data is carried by the port.
        return node instanceof FeatureNode feature && feature.isPort() ? node : null;
      }
      node = next.get(0);
      if (node instanceof DeclarationNode) {
        throw new Unresolved(
            step.name().at(), step.name() + " is neither a feature nor a subcomponent");
      }
      if (!step.selections().isEmpty()) {
        if (next.size() > 1) {
          throw new Unresolved(step.name().at(), step + " must select a single element here");
        }
        pinned.accept(node);
      }
    }
    return node;
  }

  /** The element that a reference means, or null if that has no single instance. */
  static @Nullable InstanceNode referenced(Applied applied, ElementPath path) {
    if (path.intoAnnex()) {
      return null;
    }
    String first = path.steps().get(0).name().key();
    InstanceNode start = applied.scope();
    if (start.part(first) == null && applied.declaredOn().part(first) != null) {
      start = applied.declaredOn();
    }
    List<InstanceNode> reached = all(start, path);
    if (reached.size() > 1) {
      throw new Unresolved(
          path.at(), path + " is a whole array; a reference needs one element, such as [1]");
    }
    if (reached.size() == 1 && reached.get(0) instanceof DeclarationNode declaration) {
      reached = declaration.instances;
    }
    return reached.size() == 1 ? reached.get(0) : null;
  }
}

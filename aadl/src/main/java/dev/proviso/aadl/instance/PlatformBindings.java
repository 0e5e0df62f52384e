package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.property.DeclaredProperties;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.source.AadlLimits;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Decides {@code in binding} clauses from the actual bindings of the model. */
final class PlatformBindings {
  private final DeclaredProperties properties;
  private final BiFunction<InstanceNode, PropertyDefinition, @Nullable Value> values;

  PlatformBindings(
      DeclaredProperties properties,
      BiFunction<InstanceNode, PropertyDefinition, @Nullable Value> values) {
    this.properties = properties;
    this.values = values;
  }

  /** Whether the node is bound to one of these platforms; empty while the model leaves it open. */
  Optional<Boolean> isBoundTo(InstanceNode node, List<CheckedAssociation.Platform> platforms) {
    Optional<Boolean> answer = Optional.of(false);
    for (CheckedAssociation.Platform platform : platforms) {
      PropertyDefinition binding = properties.predeclared(bindingTo(platform.category()));
      Optional<Boolean> bound =
          binding == null ? Optional.empty() : reaches(node, binding, platform, 0);
      if (bound.orElse(false)) {
        return bound;
      }
      answer = bound.isEmpty() ? bound : answer;
    }
    return answer;
  }

  private static String bindingTo(Category category) {
    return switch (category) {
      case MEMORY -> "Deployment_Properties::Actual_Memory_Binding";
      case BUS, VIRTUAL_BUS -> "Deployment_Properties::Actual_Connection_Binding";
      default -> "Deployment_Properties::Actual_Processor_Binding";
    };
  }

  /** With several targets, all must give the same answer. */
  private Optional<Boolean> reaches(
      InstanceNode node,
      PropertyDefinition binding,
      CheckedAssociation.Platform platform,
      int depth) {
    Set<Optional<Boolean>> answers = new HashSet<>();
    if (depth < AadlLimits.NESTING && values.apply(node, binding) instanceof Value.Items targets) {
      for (Value target : targets.items()) {
        Optional<Boolean> answer =
            target instanceof Value.Ref ref && ref.element() instanceof ComponentNode component
                ? isOrIsOn(component, binding, platform, depth)
                : Optional.empty();
        if (answer.isEmpty()) {
          return answer;
        }
        answers.add(answer);
      }
    }
    return answers.size() == 1 ? answers.iterator().next() : Optional.empty();
  }

  private Optional<Boolean> isOrIsOn(
      ComponentNode target,
      PropertyDefinition binding,
      CheckedAssociation.Platform platform,
      int depth) {
    if (target.isA(platform.qualifiedKey())) {
      return Optional.of(true);
    }
    return switch (target.category()) {
      case VIRTUAL_PROCESSOR, VIRTUAL_BUS ->
          target.holder instanceof ComponentNode host
                  && host.category() != Category.SYSTEM
                  && host.category() != Category.ABSTRACT
              ? isOrIsOn(host, binding, platform, depth + 1)
              : reaches(target, binding, platform, depth + 1);
      case SYSTEM, ABSTRACT -> Optional.empty();
      default -> Optional.of(false);
    };
  }
}

package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.property.CheckedAssociation.Alternative;
import dev.proviso.aadl.property.DeclaredProperties;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.property.ValueTerm;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.ElementPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One lookup of a property value, by the rules of AS5506 section 11.3. When it needs a mode that it
 * has not chosen yet, it starts again for each mode of that component.
 */
final class ValueSearch {
  /** A property of an element. */
  record Slot(Element element, Property property) {}

  /** Ends an attempt: for want of the mode of {@code owner}, or else because it is unreadable. */
  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient @Nullable Component owner;

    Stop(String reason, @Nullable Component owner) {
      super(reason, null, false, false);
      this.owner = owner;
    }
  }

  private static final Lookup ABSENT = new Lookup.Absent();

  private final DeclaredProperties properties;
  private final Map<Slot, Assignment> assignments;

  // Most lookups need neither of these maps.
  private Map<Component, String> chosenModes = Map.of();
  private Map<Slot, Optional<Lookup>> followed = Map.of();
  private int depth;
  private int attempts;
  private @Nullable Unresolved fault;

  ValueSearch(DeclaredProperties properties, Map<Slot, Assignment> assignments) {
    this.properties = properties;
    this.assignments = assignments;
  }

  /** The illegal declaration, such as a cycle, that made the value unreadable. */
  @Nullable Unresolved fault() {
    return fault;
  }

  /** The value of a property, which is absent where it does not apply. */
  Lookup lookup(InstanceNode node, PropertyDefinition property) {
    if (property.appliesDirectlyTo(node)) {
      return inEveryMode(node, property, true);
    }
    if (!property.appliesTo(node)) {
      return ABSENT;
    }
    if (node instanceof ConnectionNode connection) {
      Lookup sent = lookup(connection.source(), property);
      return sent instanceof Lookup.Absent ? lookup(connection.destination(), property) : sent;
    }
    return inEveryMode(node, property, false);
  }

  /** The value of a property, whether it applies or not. */
  Lookup regardless(InstanceNode node, PropertyDefinition property) {
    return inEveryMode(node, property, true);
  }

  private Lookup inEveryMode(InstanceNode node, PropertyDefinition property, boolean mayInherit) {
    Component owner;
    try {
      followed = Map.of();
      depth = 0;
      return find(node, property, mayInherit);
    } catch (Unresolved e) {
      fault = e;
      return new Lookup.Unreadable(e.explanation());
    } catch (Stop stop) {
      owner = stop.owner;
      if (owner == null) {
        return new Lookup.Unreadable(requireNonNull(stop.getMessage()));
      }
    }
    Map<Component, String> outer = chosenModes;
    Map<String, Lookup> byMode = new LinkedHashMap<>();
    for (String mode : owner.modes()) {
      if (++attempts > AadlLimits.MODE_COMBINATIONS) {
        return new Lookup.Unreadable(
            "it depends on more than " + AadlLimits.MODE_COMBINATIONS + " combinations of modes");
      }
      chosenModes = new HashMap<>(outer);
      chosenModes.put(owner, mode);
      byMode.put(mode, inEveryMode(node, property, mayInherit));
    }
    return new Lookup.Modal(owner, Collections.unmodifiableMap(byMode));
  }

  /** The value in the chosen modes: found or absent. */
  private Lookup find(InstanceNode node, PropertyDefinition property, boolean mayInherit) {
    Lookup.Found found = null;
    List<InstanceNode> carriers =
        assigned(node, property) == null ? node.carriers() : List.of(node);
    for (InstanceNode carrier : carriers) {
      Lookup.Found own = associated(node, carrier, property, mayInherit && carriers.size() == 1);
      if (own != null && found != null && !own.value().equals(found.value())) {
        throw new Stop(
            "%s differs along the connection (%s and %s)"
                .formatted(property.name(), found.location(), own.location()),
            null);
      }
      found = found == null ? own : found;
    }
    if (found == null && carriers.size() > 1 && mayInherit) {
      found = associated(node, node, property, true);
    }
    if (found != null) {
      return found;
    }
    ValueTerm fallback = property.defaultValue();
    Value value = fallback == null ? null : evaluate(fallback, null, node);
    return value == null
        ? ABSENT
        : new Lookup.Found(value, Lookup.Origin.DEFAULT, property.location());
  }

  private @Nullable Assignment assigned(InstanceNode node, PropertyDefinition property) {
    return assignments.isEmpty() ? null : assignments.get(new Slot(node, property));
  }

  /** The value that the associations of {@code start}, and then of what encloses it, give. */
  private Lookup.@Nullable Found associated(
      InstanceNode node, InstanceNode start, PropertyDefinition property, boolean mayInherit) {
    Lookup.Found found = null;
    for (InstanceNode at = start; at != null; ) {
      var origin = at == start ? Lookup.Origin.EXPLICIT : Lookup.Origin.INHERITED;
      Assignment assignment = assigned(at, property);
      if (assignment != null) {
        return prepend(new Lookup.Found(assignment.value(), origin, assignment.location()), found);
      }
      for (Applied applied : at.associations(property)) {
        CheckedAssociation association = applied.association();
        ValueTerm term = isInBinding(association, node) ? choose(applied, at) : null;
        if (term != null) {
          Value value = valueOf(term, applied, node, at);
          found = prepend(new Lookup.Found(value, origin, association.location()), found);
          if (!association.append()) {
            return found;
          }
        }
      }
      if (at instanceof FeatureNode feature && feature.unknownClassifier != null) {
        throw new Stop(feature.unknownClassifier, null);
      }
      at = mayInherit && property.inherits() ? at.holder : null;
    }
    return found;
  }

  /** As in OSATE, another property is read where the association is, if that can have the value. */
  private Value valueOf(ValueTerm term, Applied applied, InstanceNode node, InstanceNode holder) {
    CheckedAssociation association = applied.association();
    Value shared = applied.shared;
    if (shared != null) {
      return shared;
    }
    boolean atHolder =
        holder != node
            && holder instanceof ComponentNode
            && association.property().appliesDirectlyTo(holder);
    Value value = atHolder ? evaluate(term, applied, holder) : null;
    if (value == null) {
      value = evaluate(term, applied, node);
    }
    if (value == null) {
      throw new Stop(
          "it is given by a property that has no value (" + association.location() + ")", null);
    }
    if (association.alternatives().size() == 1 && !term.namesProperty()) {
      applied.shared = value;
    }
    return value;
  }

  /** What {@code +=>} has gathered so far, after the value that it appends to. */
  private static Lookup.Found prepend(Lookup.Found base, Lookup.@Nullable Found appended) {
    if (appended == null) {
      return base;
    }
    List<Value> items = new ArrayList<>(((Value.Items) base.value()).items());
    items.addAll(((Value.Items) appended.value()).items());
    return new Lookup.Found(
        new Value.Items(List.copyOf(items)), appended.origin(), appended.location());
  }

  private @Nullable ValueTerm choose(Applied applied, InstanceNode target) {
    for (Alternative alternative : applied.association().alternatives()) {
      if (!alternative.isModal()
          || conditions(alternative, applied, target).stream().allMatch(this::holds)) {
        return alternative.value();
      }
    }
    return null;
  }

  /** Mode names are those of the target if it has them, else of the nearest component outwards. */
  static List<ModeCondition> conditions(
      Alternative alternative, Applied applied, InstanceNode target) {
    if (alternative.modes().isEmpty()) {
      return alternative.conditions();
    }
    ComponentNode scope = applied.scope().component();
    String first = alternative.modes().get(0).key();
    ComponentNode owner = target.component();
    if (!owner.modeConditions.containsKey(first) && scope.modeConditions.containsKey(first)) {
      owner = scope;
    }
    while (owner != scope && owner.holder != null && !owner.modeConditions.containsKey(first)) {
      owner = owner.holder.component();
    }
    return List.of(owner.inOneOf(alternative.modes()));
  }

  private boolean holds(ModeCondition condition) {
    if (condition.modes().isEmpty() || ModeConditions.isAlwaysTrue(condition)) {
      return !condition.modes().isEmpty();
    }
    String mode = chosenModes.get(condition.owner());
    if (mode == null) {
      throw new Stop("", condition.owner());
    }
    return condition.modes().contains(mode);
  }

  private boolean isInBinding(CheckedAssociation association, InstanceNode node) {
    if (association.inBinding().isEmpty()) {
      return true;
    }
    Optional<Boolean> bound =
        new PlatformBindings(
                properties, (at, binding) -> follow(at, binding, association.location()))
            .isBoundTo(node, association.inBinding());
    return bound.orElseThrow(
        () ->
            new Stop(
                "it depends on a binding that the model leaves open (%s)"
                    .formatted(association.location()),
                null));
  }

  /** Null if it names a property that has no value. */
  private @Nullable Value evaluate(ValueTerm term, @Nullable Applied applied, InstanceNode node) {
    if (term instanceof ValueTerm.Known known) {
      return known.value();
    }
    if (term instanceof ValueTerm.Unknowable unknowable) {
      throw new Stop(unknowable.reason(), null);
    }
    if (term instanceof ValueTerm.OtherProperty other) {
      return follow(node, other.property(), other.at());
    }
    if (term instanceof ValueTerm.Reference reference) {
      ElementPath path = reference.path();
      InstanceNode target = applied == null ? null : InstancePaths.referenced(applied, path);
      if (target == null) {
        throw new Stop(path + " has no single instance (" + path.at() + ")", null);
      }
      return new Value.Ref(target);
    }
    var composite = (ValueTerm.Composite) term;
    List<Value> values = new ArrayList<>(composite.parts().size());
    for (ValueTerm part : composite.parts()) {
      Value value = evaluate(part, applied, node);
      if (value == null) {
        return null;
      }
      values.add(value);
    }
    return composite.combine().apply(values);
  }

  /** The value of a property that another one needs. */
  private @Nullable Value follow(InstanceNode node, PropertyDefinition property, Location at) {
    if (followed.isEmpty()) {
      followed = new HashMap<>();
    }
    var slot = new Slot(node, property);
    Optional<Lookup> known = followed.putIfAbsent(slot, Optional.empty());
    if (known == null) {
      if (++depth > AadlLimits.NESTING) {
        throw Unresolved.tooDeep(at, "the value of " + property.name());
      }
      known = Optional.of(find(node, property, true));
      depth--;
      followed.put(slot, known);
    }
    if (known.isEmpty()) {
      throw new Unresolved(
          at, property.name() + " is defined in terms of itself, which is a cycle");
    }
    return known.get() instanceof Lookup.Found found ? found.value() : null;
  }
}

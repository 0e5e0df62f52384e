package dev.proviso.logic.eval;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.logic.check.PropertyTypes;
import dev.proviso.logic.term.Term;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads properties as residuals: by mode where they are modal, and free where they are unwritten.
 */
final class PropertyReader {
  private final Evaluator evaluator;
  private final Model model;
  private final Map<Property, List<Unwritten.Output>> unwritten;
  private final Map<Property, Map<Element, Sym>> values = new HashMap<>();
  private final Set<String> writersAwaited = new LinkedHashSet<>();

  PropertyReader(Evaluator evaluator, Model model, Unwritten unwritten) {
    this.evaluator = evaluator;
    this.model = model;
    this.unwritten =
        unwritten.outputs().stream().collect(Collectors.groupingBy(Unwritten.Output::property));
  }

  Set<String> writersAwaited() {
    return writersAwaited;
  }

  Sym value(Element element, Term.Read read) {
    Map<Element, Sym> known =
        values.computeIfAbsent(read.property(), property -> new IdentityHashMap<>());
    Sym value = known.get(element);
    if (value == null) {
      value =
          byMode(model.lookup(element, read.property()), lookup -> value(element, read, lookup));
      known.put(element, value);
    }
    return value;
  }

  private Sym value(Element element, Term.Read read, Lookup lookup) {
    Property property = read.property();
    Sym free = isAssociated(lookup) ? null : free(element, property, read);
    if (free != null) {
      return free;
    } else if (lookup instanceof Lookup.Found found) {
      return new Sym.Known(read.convert().apply(found.value()));
    }
    return Sym.Missing.absent(property.name() + " has no value", element);
  }

  /** An output will be explicit once it is written. */
  Sym isExplicit(Element element, Term.Read read) {
    return byMode(
        model.lookup(element, read.property()),
        lookup -> Sym.of(isAssociated(lookup) || written(element, read.property(), read) != null));
  }

  private Sym byMode(Lookup lookup, Function<Lookup, Sym> leaf) {
    if (lookup instanceof Lookup.Modal modal) {
      List<Sym> options =
          modal.owner().modes().stream()
              .map(mode -> byMode(requireNonNull(modal.byMode().get(mode)), leaf))
              .toList();
      return evaluator.choose(FreeVariable.modeOf(modal.owner()), options);
    }
    return lookup instanceof Lookup.Unreadable unreadable
        ? Sym.Missing.undecided(unreadable.reason())
        : leaf.apply(lookup);
  }

  private static boolean appliesTo(Property property, Element element) {
    return element instanceof Component component
        ? property.appliesTo(component.category())
        : property.appliesTo(element);
  }

  private static boolean isAssociated(Lookup lookup) {
    return lookup instanceof Lookup.Found found && found.origin() != Lookup.Origin.DEFAULT;
  }

  /**
   * The value that is still to come, be it this property's or the one its default is taken from.
   */
  private @Nullable Sym free(Element element, Property property, Term.Read read) {
    if (unwritten.isEmpty()) {
      return null;
    }
    Sym own = written(element, property, read);
    for (Property source : own == null ? property.defaultsFrom() : List.<Property>of()) {
      Lookup lookup = model.lookup(element, source);
      Sym taken = isAssociated(lookup) ? null : free(element, source, read);
      if (taken != null) {
        boolean same =
            !(lookup instanceof Lookup.Modal)
                && PropertyTypes.declared(source).equals(read.declared());
        return same ? taken : Syms.whyOpen(taken);
      }
    }
    return own;
  }

  private @Nullable Sym written(Element element, Property property, Term.Read read) {
    List<Unwritten.Output> outputs = unwritten.getOrDefault(property, List.of());
    Element holder = outputs.isEmpty() || !appliesTo(property, element) ? null : element;
    while (holder != null) {
      for (Unwritten.Output output : outputs) {
        if (evaluator.extents().mayHold(output.sort(), holder)) {
          writersAwaited.add(output.writer());
          return new FreeValues(evaluator).of(output, holder, read.type(), read.convert());
        }
      }
      holder = holder.parent().orElse(null);
    }
    return null;
  }
}

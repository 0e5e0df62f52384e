package dev.proviso.analyses.packing;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.logic.type.ElementKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The processors that a thread may use.
 *
 * @param causes the properties that narrow them down
 */
record Candidates(Set<Element> processors, List<String> causes) {
  private static final String ACTUAL = "Actual_Processor_Binding";
  private static final String ALLOWED = "Allowed_Processor_Binding";
  private static final String ALLOWED_CLASS = "Allowed_Processor_Binding_Class";

  static Candidates of(Facts facts, Element thread, List<Element> all) {
    var candidates = new Candidates(new LinkedHashSet<>(all), new ArrayList<>());
    if (facts.items(thread, "x." + ACTUAL).size() > 1) {
      throw new GiveUp(thread.path() + " is bound to several processors, which is not covered");
    }
    // A virtual processor takes only the threads that name it.
    Stream.of(ACTUAL, ALLOWED)
        .flatMap(property -> facts.items(thread, "x." + property).stream())
        .map(item -> ((Value.Ref) item).element())
        .filter(target -> ElementKind.of(target) == ElementKind.VIRTUAL_PROCESSOR)
        .forEach(candidates.processors::add);
    for (String property : List.of(ACTUAL, ALLOWED)) {
      var named = new HashSet<Element>();
      for (Value item : facts.items(thread, "x." + property)) {
        Element target = ((Value.Ref) item).element();
        ElementKind kind = ElementKind.of(target);
        if (kind != ElementKind.PROCESSOR
            && kind != ElementKind.VIRTUAL_PROCESSOR
            && (kind != ElementKind.SYSTEM || property.equals(ACTUAL))) {
          throw new GiveUp(
              "the %s of %s names %s, and only processors are covered"
                  .formatted(property, thread.path(), target.path()));
        }
        named.add(target);
      }
      if (!named.isEmpty()) {
        candidates.keep(
            property,
            host ->
                named.contains(host)
                    || (property.equals(ALLOWED) && isWithin(host, named::contains)));
      }
    }
    List<Value> classes = facts.items(thread, "x." + ALLOWED_CLASS);
    if (!classes.isEmpty()) {
      candidates.keep(
          ALLOWED_CLASS,
          host ->
              isWithin(
                  host,
                  whole ->
                      classes.stream().anyMatch(name -> whole.isA(((Value.Text) name).value()))));
    }
    return candidates;
  }

  private void keep(String cause, Predicate<Component> accepted) {
    if (processors.removeIf(processor -> !accepted.test((Component) processor))) {
      causes.add(cause);
    }
  }

  private static boolean isWithin(Component component, Predicate<Component> accepted) {
    return accepted.test(component)
        || component.parent().filter(parent -> isWithin(parent, accepted)).isPresent();
  }
}

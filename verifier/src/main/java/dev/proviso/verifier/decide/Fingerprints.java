package dev.proviso.verifier.decide;

import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.type.ElementKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/** Digests all that an answer about a model can depend on. */
public final class Fingerprints {
  private final List<Element> elements = new ArrayList<>();
  private final IdentityHashMap<Value, String> valueDigests = new IdentityHashMap<>();
  private final String frame;

  public Fingerprints(Model model, Vocabulary vocabulary) {
    Hasher hasher = Hashing.sha256().newHasher();
    model.components().forEach(component -> add(component, hasher));
    model.connections().forEach(connection -> add(connection, hasher));
    model.flows().forEach(flow -> add(flow, hasher));
    new TreeMap<>(vocabulary.settings())
        .forEach((name, value) -> put(hasher, name, value.span().text()));
    for (Domain domain : vocabulary.domains()) {
      if (!domain.isBuiltIn()) {
        put(hasher, Source.read(Path.of(domain.location().file())).text());
      }
    }
    frame = hasher.hash().toString();
  }

  public static String of(String text) {
    return Hashing.sha256().hashString(text, StandardCharsets.UTF_8).toString();
  }

  /** Of the model's structure, the settings, a version, and the values of some properties. */
  public String of(Model model, String version, List<String> propertyNames) {
    Hasher hasher = Hashing.sha256().newHasher();
    put(hasher, frame, version);
    for (String name : propertyNames) {
      // A new property of the same name may be the one that the name now means.
      for (Property property : model.properties().find(name.substring(name.lastIndexOf(':') + 1))) {
        put(hasher, property.qualifiedName(), property.type().toString());
        for (Element element : elements) {
          Lookup lookup = model.lookup(element, property);
          if (!(lookup instanceof Lookup.Absent)) {
            put(hasher, element.path(), describe(lookup));
          }
        }
      }
    }
    return hasher.hash().toString();
  }

  private void add(Element element, Hasher hasher) {
    elements.add(element);
    put(hasher, element.path(), ElementKind.of(element).name());
    element
        .activeWhen()
        .forEach(c -> put(hasher, c.owner().path(), new TreeSet<>(c.modes()).toString()));
    if (element instanceof Component component) {
      put(hasher, component.classifier().orElse(""), component.modes().toString());
      component.features().forEach(feature -> add(feature, hasher));
    } else if (element instanceof Feature feature) {
      put(hasher, feature.kind().name(), feature.direction().name());
      feature.members().forEach(member -> add(member, hasher));
    } else if (element instanceof Connection link) {
      put(hasher, link.kind().name(), link.source().path(), link.destination().path());
    } else if (element instanceof Flow flow) {
      flow.steps().forEach(step -> add(step, hasher));
    }
  }

  String describe(Lookup lookup) {
    if (lookup instanceof Lookup.Found found) {
      return found.origin() + valueDigests.computeIfAbsent(found.value(), this::describe);
    } else if (lookup instanceof Lookup.Modal modal) {
      var text = new StringJoiner(",", modal.owner().path() + "{", "}");
      new TreeMap<>(modal.byMode()).forEach((mode, each) -> text.add(mode + "=" + describe(each)));
      return text.toString();
    }
    return lookup.toString();
  }

  String describe(Value value) {
    if (value instanceof Value.Ref ref) {
      return ref.element().path();
    } else if (value instanceof Value.Items list) {
      String items = list.items().stream().map(this::describe).collect(joining(",", "(", ")"));
      return list.items().size() > 1 ? of(items) : items;
    } else if (value instanceof Value.Fields record) {
      var text = new StringJoiner(",", "[", "]");
      new TreeMap<>(record.fields()).forEach((name, each) -> text.add(name + "=" + describe(each)));
      return text.toString();
    } else if (value instanceof Value.Text text && text.value().contains("::")) {
      // It may name a classifier, and what extends that is not otherwise part of the structure.
      return of(
          text.value()
              + elements.stream()
                  .filter(e -> e instanceof Component c && c.isA(text.value()))
                  .map(Element::path)
                  .toList());
    }
    return value instanceof Value.Num number ? number.value().toString() : value.toString();
  }

  private static void put(Hasher hasher, String... parts) {
    hasher.putBytes((String.join("\0", parts) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}

package dev.proviso.aadl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A model, with its parts in words that a test can compare. */
record Loaded(Model model) {
  /** The package P, which imports the set Own, with the root Top.i. Line 1 is that of the text. */
  static Loaded of(String classifiers, String... otherFiles) {
    List<String> files = new ArrayList<>(List.of(otherFiles));
    String imports = files.stream().anyMatch(file -> file.contains("set Own")) ? "with Own; " : "";
    files.add(0, "package P public " + imports + classifiers + " system Top end Top; end P;");
    return files("P::Top.i", files.toArray(String[]::new));
  }

  /** The files are named 0.aadl, 1.aadl and so on. */
  static Loaded files(String root, String... texts) {
    List<Source> sources = new ArrayList<>();
    for (String text : texts) {
      sources.add(new Source(sources.size() + ".aadl", text));
    }
    return new Loaded(new ModelLoader(List.of()).loadSources(sources, root));
  }

  static Loaded paths(Path... inputs) {
    return new Loaded(new ModelLoader(List.of()).load(List.of(inputs), null));
  }

  /** A root with the one thread app.t, which has these associations. */
  static Loaded thread(String associations, String... otherFiles) {
    return of(
        """
        thread T properties %s end T;
        process A end A; process implementation A.i subcomponents t: thread T; end A.i;
        system implementation Top.i subcomponents app: process A.i; end Top.i;
        """
            .formatted(associations),
        otherFiles);
  }

  static String own(String declarations) {
    return "property set Own is " + declarations + " end Own;";
  }

  static String resource(String name) {
    try (InputStream in = Loaded.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The errors of a load that must fail, one on each line. */
  static String refusal(Supplier<Loaded> load) {
    BadInputException refused = catchThrowableOfType(BadInputException.class, load::get);
    return refused == null ? "it was not refused" : refused.getMessage();
  }

  Element at(String path) {
    return model.find(path).orElseThrow();
  }

  Property property(String name) {
    return model.properties().find(name).get(0);
  }

  Lookup lookup(String path, String name) {
    return model.lookup(at(path), property(name));
  }

  String value(String path, String name) {
    return words(lookup(path, name), property(name));
  }

  private static String words(Lookup lookup, Property property) {
    if (lookup instanceof Lookup.Found found) {
      return ValueSyntax.of(found.value(), property.type().orElseThrow());
    } else if (lookup instanceof Lookup.Modal modal) {
      return modal.byMode().entrySet().stream()
          .map(entry -> entry.getKey() + ": " + words(entry.getValue(), property))
          .collect(joining(", ", modal.owner().path() + " {", "}"));
    }
    return lookup instanceof Lookup.Unreadable unknown ? "unknown: " + unknown.reason() : "absent";
  }

  List<String> components() {
    return model.components().stream().skip(1).map(Element::path).toList();
  }

  List<String> connections() {
    return model.connections().stream()
        .map(each -> each.source().path() + " -> " + each.destination().path() + modes(each))
        .toList();
  }

  List<String> flows() {
    return model.flows().stream()
        .map(
            flow ->
                flow.steps().stream()
                    .filter(step -> !(step instanceof Connection))
                    .map(Element::path)
                    .collect(joining(" ", flow.path() + ": ", modes(flow))))
        .toList();
  }

  static String modes(Element element) {
    return element.activeWhen().stream()
        .map(when -> " in " + when.owner().path() + new TreeSet<>(when.modes()))
        .collect(joining());
  }

  String warnings() {
    return model.warnings().stream().map(Object::toString).collect(joining("\n"));
  }

  /** Every element and every value that is set, without locations. */
  List<String> everything() {
    List<String> lines = new ArrayList<>(connections());
    lines.addAll(flows());
    Stream.of(
            model.components(),
            model.components().stream().flatMap(each -> each.features().stream()).toList(),
            model.connections(),
            model.flows())
        .flatMap(List::stream)
        .forEach(
            element -> {
              lines.add(element.path() + modes(element));
              for (Property property : model.associatedWith(element)) {
                String value = words(model.lookup(element, property), property);
                lines.add(element.path() + " " + property.name() + " " + value);
              }
            });
    return lines.stream().sorted().toList();
  }
}

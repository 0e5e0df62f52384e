package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.verifier.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A property of one element, as {@code app.t.Period}, or of a sort's members, as {@code
 * processor.Speed}.
 */
public record PropertyTarget(List<Element> elements, Property property, Location location) {
  static PropertyTarget of(Yaml key, Workspace workspace) {
    String text = key.text();
    int dot = text.lastIndexOf('.');
    if (dot < 0) {
      throw key.error("expected a path and a property, as in app.control.Period");
    }
    List<Element> elements = elements(dot == 0 ? "." : text.substring(0, dot), key, workspace);
    var name = new Syntax.Name(key.span(), text.substring(dot + 1));
    Property property =
        workspace
            .vocabulary()
            .scope()
            .property(name, kinds(elements))
            .filter(found -> found.type().isPresent())
            .orElseThrow(
                () ->
                    key.error(
                        "unknown property "
                            + name.name()
                            + Names.didYouMean(
                                name.name(), workspace.model().properties().names())));
    for (Element element : elements) {
      if (!property.appliesTo(element) && !property.inherits()) {
        throw key.error(property.qualifiedName() + " does not apply to " + element.path());
      }
    }
    return new PropertyTarget(elements, property, key.location());
  }

  Access access() {
    return Access.of(kinds(elements), property);
  }

  /** Whether the element is one of the holders, or is inside one. */
  static boolean isWithin(Element element, Set<Element> holders) {
    return holders.contains(element)
        || element.parent().filter(parent -> isWithin(parent, holders)).isPresent();
  }

  private static Set<ElementKind> kinds(List<Element> elements) {
    return elements.stream().map(ElementKind::of).collect(Collectors.toSet());
  }

  private static List<Element> elements(String path, Yaml key, Workspace workspace) {
    Model model = workspace.model();
    Optional<Element> one = model.find(path);
    if (one.isPresent()) {
      return List.of(one.get());
    }
    Sort sort;
    try {
      sort = workspace.vocabulary().scope().sort(new Syntax.Name(key.span(), path));
    } catch (BadInputException noSort) {
      List<String> paths = model.components().stream().map(Component::path).toList();
      throw key.error("the model has no element " + path + Names.didYouMean(path, paths));
    }
    List<Element> members =
        sort.type() instanceof Type.Elements
            ? new Evaluator(Situation.of(model))
                .members(sort).keySet().stream().map(ref -> ((Value.Ref) ref).element()).toList()
            : List.of();
    if (members.isEmpty()) {
      throw key.error("the model has no " + path);
    }
    return members;
  }
}

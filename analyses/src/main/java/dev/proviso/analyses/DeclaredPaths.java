package dev.proviso.analyses;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The paths that {@code applies to} can name. A declared flow or connection may have several
 * instances, which are numbered; AADL text can only give them all one value.
 */
public final class DeclaredPaths {
  private final Set<Element> numberedFlows = new HashSet<>();

  public DeclaredPaths(Model model) {
    model.flows().stream()
        .collect(Collectors.<Flow, List<Object>>groupingBy(f -> List.of(f.parent(), f.location())))
        .values()
        .stream()
        .filter(instances -> instances.size() > 1)
        .forEach(numberedFlows::addAll);
  }

  public String of(Element element) {
    if (element instanceof Connection) {
      return element.path().replaceFirst("\\[\\d+]$", "");
    }
    return numberedFlows.contains(element)
        ? element.path().replaceFirst("_\\d+$", "")
        : element.path();
  }
}

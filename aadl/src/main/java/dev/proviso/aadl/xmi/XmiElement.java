package dev.proviso.aadl.xmi;

import dev.proviso.aadl.source.Location;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An element of an instance file. Elements are compared by identity.
 *
 * <p>Names have no namespace prefix, as OSATE's namespaces vary between versions.
 */
public final class XmiElement {
  private final String tag;
  private final String type;
  private final Location location;
  final Map<String, String> attributes = new HashMap<>(4);
  final Map<String, List<XmiElement>> children = new LinkedHashMap<>(4);
  String text = "";

  XmiElement(String tag, String type, Location location) {
    this.tag = tag;
    this.type = type;
    this.location = location;
  }

  public String tag() {
    return tag;
  }

  /** Its {@code xsi:type}. */
  public String type() {
    return type;
  }

  public Location location() {
    return location;
  }

  public String text() {
    return text;
  }

  /** EMF leaves out an attribute that has its default value. */
  public String attribute(String name, String fallback) {
    return attributes.getOrDefault(name, fallback);
  }

  public List<XmiElement> children(String childTag) {
    return children.getOrDefault(childTag, List.of());
  }

  public @Nullable XmiElement child(String childTag) {
    List<XmiElement> found = children(childTag);
    return found.isEmpty() ? null : found.get(0);
  }

  /** The link of a child that points into another file; empty if there is none. */
  public String link(String childTag) {
    XmiElement child = child(childTag);
    return child == null ? "" : child.attribute("href", "");
  }

  /** Visits it and all below it. */
  public void forEach(Consumer<XmiElement> action) {
    action.accept(this);
    children.values().forEach(group -> group.forEach(child -> child.forEach(action)));
  }
}

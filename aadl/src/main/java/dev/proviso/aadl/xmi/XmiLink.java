package dev.proviso.aadl.xmi;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A link from an instance file into AADL text: {@code ../a.aadl#Pkg.Type}, or by position {@code
 * ../a.aadl#/0/@ownedPublicSection/@ownedClassifier.3}.
 */
public record XmiLink(String file, String fragment) {
  public static XmiLink of(String href) {
    int hash = href.indexOf('#');
    return hash < 0
        ? new XmiLink(href, "")
        : new XmiLink(href.substring(0, hash), href.substring(hash + 1));
  }

  /** The name of its file, without folders or extension. */
  public String stem() {
    String name = file.substring(file.lastIndexOf('/') + 1);
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  /** Whether it leads into the sets that come with OSATE, and not into a project's own copy. */
  public boolean isIntoOsate() {
    return file.startsWith("platform:/plugin/") || file.contains("Plugin_Resources/");
  }

  /** The steps of a link by position, such as {@code @ownedLiteral.3}; none for one by name. */
  List<String> steps() {
    return Arrays.stream(fragment.split("/")).filter(step -> step.startsWith("@")).toList();
  }

  /** For a link by position to a part of a classifier, the link to the classifier. */
  XmiLink toClassifier() {
    List<String> steps = steps();
    return steps.size() <= 2 ? this : new XmiLink(file, "/" + steps.get(0) + "/" + steps.get(1));
  }

  /** The position in the last step, from 0; negative if it has none. */
  public int lastIndex() {
    return fragment.startsWith("/") ? index(fragment.substring(fragment.lastIndexOf('/'))) : -1;
  }

  static String feature(String step) {
    return step.substring(
        step.indexOf('@') + 1, step.contains(".") ? step.lastIndexOf('.') : step.length());
  }

  static int index(String step) {
    return Objects.requireNonNullElse(Ints.tryParse(step.substring(step.lastIndexOf('.') + 1)), -1);
  }

  public static <T> @Nullable T pick(List<T> all, int index) {
    return index >= 0 && index < all.size() ? all.get(index) : null;
  }
}

package dev.proviso.promela.language;

import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.Map;

/**
 * The names that a domain gives its Promela.
 *
 * @param functions the runtime functions, which {@code reads} knows by their index here
 * @param constants enumeration literals
 * @param joint whether one run may have several scopes
 * @param allowsC whether embedded C is accepted
 */
public record Given(
    List<Parameter> parameters,
    List<String> functions,
    Map<String, Integer> constants,
    boolean joint,
    boolean allowsC) {

  /** A parameter with a value for each scope (0), each member (1) or each pair of members (2). */
  public record Parameter(String name, int members, boolean bool, Location location) {}
}

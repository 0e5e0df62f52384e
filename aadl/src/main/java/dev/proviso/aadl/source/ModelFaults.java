package dev.proviso.aadl.source;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the errors and warnings of one load, each once. */
public final class ModelFaults {
  private final Set<Diagnostic> errors = new LinkedHashSet<>();
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();

  /** Records an error, and ends the load if there are too many. */
  public void error(@Nullable Location location, String message) {
    errors.add(Diagnostic.error(location, message));
    if (errors.size() >= AadlLimits.ERRORS) {
      throw fatal(null, "stopped after " + AadlLimits.ERRORS + " errors");
    }
  }

  public void warn(@Nullable Location location, String message) {
    warnings.add(Diagnostic.warning(location, message));
  }

  /** The exception that reports the errors so far, and this one, after which nothing can go on. */
  public BadInputException fatal(@Nullable Location location, String message) {
    errors.add(Diagnostic.error(location, message));
    return new BadInputException(inOrder(errors));
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  public void throwErrors() {
    if (hasErrors()) {
      throw new BadInputException(inOrder(errors));
    }
  }

  public List<Diagnostic> warnings() {
    return inOrder(warnings);
  }

  private static List<Diagnostic> inOrder(Set<Diagnostic> diagnostics) {
    if (diagnostics.size() < 2) {
      return List.copyOf(diagnostics);
    }
    Comparator<Location> byPlace =
        Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);
    return diagnostics.stream()
        .sorted(Comparator.comparing(Diagnostic::location, Comparator.nullsLast(byPlace)))
        .toList();
  }
}

package dev.proviso.aadl.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input cannot be used. Holds every independent error that was found. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  public BadInputException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::toString).collect(joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  public BadInputException(@Nullable Location location, String message) {
    this(List.of(Diagnostic.error(location, message)));
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}

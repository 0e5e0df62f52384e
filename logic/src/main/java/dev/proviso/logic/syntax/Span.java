package dev.proviso.logic.syntax;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;

/** A stretch of a formula's text. */
public record Span(FormulaText source, int start, int end) {
  public Location location() {
    return source.locator().apply(start);
  }

  /** The text, on one line. */
  public String text() {
    return source.text().substring(start, end).strip().replaceAll("\\s*\\R\\s*", " ");
  }

  public BadInputException error(String message) {
    return new BadInputException(location(), message);
  }

  Span through(Span last) {
    return new Span(source, start, last.end);
  }
}

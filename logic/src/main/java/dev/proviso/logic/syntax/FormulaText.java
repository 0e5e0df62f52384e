package dev.proviso.logic.syntax;

import dev.proviso.aadl.source.Location;
import java.util.function.IntFunction;

/** The text of a formula, and the way back from an offset in it to the user's file. */
public record FormulaText(String text, IntFunction<Location> locator) {
  /** Text that stands in its file exactly as it is, from {@code start} on. */
  public static FormulaText at(String text, Location start) {
    return new FormulaText(text, offset -> advance(start, text, 0, offset));
  }

  /** A formula that has no file, such as one from the command line. */
  public static FormulaText of(String text) {
    return at(text, new Location("formula", 1, 1));
  }

  /** The place that is reached from {@code start} by reading {@code text} between two offsets. */
  public static Location advance(Location start, String text, int from, int to) {
    int line = start.line();
    int column = start.column();
    for (int i = from; i < Math.min(to, text.length()); i++) {
      boolean breaks = text.charAt(i) == '\n';
      line += breaks ? 1 : 0;
      column = breaks ? 1 : column + 1;
    }
    return new Location(start.file(), line, column);
  }
}

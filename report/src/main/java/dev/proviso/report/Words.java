package dev.proviso.report;

import dev.proviso.aadl.source.Location;
import dev.proviso.logic.verdict.Reading;

/** Small pieces of English that the formats share. */
public final class Words {
  private Words() {}

  public static String count(long count, String one, String several) {
    return count + " " + (count == 1 ? one : several);
  }

  public static String count(long count, String noun) {
    return count(count, noun, noun + "s");
  }

  /** A file and a line, which terminals and editors can follow. */
  public static String place(Location location) {
    return location.file() + ":" + location.line();
  }

  /** A value's origin, where it is not simply written on the element. */
  public static String origin(Reading reading) {
    return switch (reading.origin()) {
      case "inherited", "default" -> reading.origin();
      case "unwritten" -> "not written yet";
      default -> "";
    };
  }
}

package dev.proviso.aadl.source;

import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Names ignore case, in AADL and in contracts. */
public final class Names {
  private Names() {}

  /** The form under which a name is compared and looked up. */
  public static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** A suffix for a message, "; did you mean X?", or nothing when no candidate is near. */
  public static String didYouMean(String name, Iterable<String> candidates) {
    int least = Math.min(3, Math.max(1, name.length() / 3)) + 1;
    var distance = new DamerauLevenshteinDistance(least);
    String nearest = null;
    for (String candidate : candidates) {
      int edits = distance.apply(key(name), key(candidate));
      if (edits >= 0 && edits < least && !candidate.equals(name)) {
        least = edits;
        nearest = candidate;
      }
    }
    return nearest == null ? "" : "; did you mean " + nearest + "?";
  }
}

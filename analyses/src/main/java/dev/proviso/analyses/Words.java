package dev.proviso.analyses;

import dev.proviso.aadl.model.Element;
import dev.proviso.verifier.decide.Reasons;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;

/** Small pieces of the analyses' summaries. */
public final class Words {
  private static final int SHOWN = 5;

  private Words() {}

  /** "1 thread", "2 threads". */
  public static String count(long number, String noun) {
    String plural = noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
    return number + " " + (number == 1 ? noun : plural);
  }

  /** The first few paths, and how many more there are. */
  public static String paths(Collection<? extends Element> elements) {
    return Reasons.few(elements.stream().map(Element::path).toList(), SHOWN);
  }

  /** Rounded to one decimal place. */
  public static String rounded(double number) {
    return BigDecimal.valueOf(number)
        .setScale(1, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  public static String percent(double fraction) {
    return rounded(100 * fraction) + "%";
  }
}

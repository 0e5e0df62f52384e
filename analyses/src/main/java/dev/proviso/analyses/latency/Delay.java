package dev.proviso.analyses.latency;

import com.google.common.collect.Comparators;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Exact;
import org.sosy_lab.common.rationals.Rational;

/** The least and the most time that something takes, in picoseconds. */
record Delay(Rational least, Rational most) {
  static final Delay NONE = new Delay(Rational.ZERO, Rational.ZERO);

  static Delay upTo(Rational most) {
    return new Delay(Rational.ZERO, most);
  }

  static Delay of(Value range) {
    return new Delay(((Value.Range) range).min(), ((Value.Range) range).max());
  }

  Delay plus(Delay other) {
    return new Delay(least.plus(other.least), most.plus(other.most));
  }

  Delay hull(Delay other) {
    return new Delay(Comparators.min(least, other.least), Comparators.max(most, other.most));
  }

  Delay orUpTo(Rational longer) {
    return new Delay(least, Comparators.max(most, longer));
  }

  /** Outwards, to whole picoseconds. */
  Value.Range rounded() {
    return new Value.Range(Exact.floor(least), Exact.ceiling(most));
  }

  Delay times(Rational factor) {
    return new Delay(least.times(factor), most.times(factor));
  }
}

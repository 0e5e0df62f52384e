package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/** Computes operators on known values. */
public final class Arithmetic {
  private static final int MAX_BITS = 1 << 16;

  private Arithmetic() {}

  static Sym compute(Operator operator, List<Sym> operands) {
    Sym first = operands.get(0);
    Sym last = operands.get(operands.size() - 1);
    return switch (operator) {
      case NOT -> Sym.of(first.isFalse());
      case IFF, EQUAL -> Sym.of(first.equals(last));
      case LESS -> Sym.of(number(first).compareTo(number(last)) < 0);
      case AT_MOST -> Sym.of(number(first).compareTo(number(last)) <= 0);
      case ADD -> Sym.of(sum(operands));
      case MULTIPLY -> limited(number(first).times(number(last)));
      case NEGATE -> Sym.of(number(first).negate());
      case FLOOR -> Sym.of(floor(number(first)));
      case DIVIDE, REMAINDER -> {
        Rational divisor = number(last);
        if (divisor.signum() == 0) {
          yield Sym.Missing.absent("a division by zero has no value", null);
        }
        Rational quotient = number(first).divides(divisor);
        yield limited(
            operator == Operator.DIVIDE
                ? quotient
                : number(first).minus(floor(quotient).times(divisor)));
      }
      default -> throw new IllegalArgumentException(operator.name());
    };
  }

  public static Rational floor(Rational value) {
    return Rational.ofBigInteger(
        value.getNum().subtract(value.getNum().mod(value.getDen())).divide(value.getDen()));
  }

  /** In halves: with many unlike denominators, that keeps most of the numbers small. */
  private static Rational sum(List<Sym> terms) {
    int half = terms.size() / 2;
    return half == 0
        ? number(terms.get(0))
        : sum(terms.subList(0, half)).plus(sum(terms.subList(half, terms.size())));
  }

  private static Sym limited(Rational value) {
    return value.getNum().bitLength() + value.getDen().bitLength() > MAX_BITS
        ? Sym.Missing.undecided("a number grew past " + MAX_BITS + " bits")
        : Sym.of(value);
  }

  private static Rational number(Sym known) {
    return ((Value.Num) ((Sym.Known) known).value()).value();
  }
}

package dev.proviso.promela.search;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.type.Type;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.scope.Stage;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/** A number in a formula, as a whole number that the monitor computes times a fixed scale. */
record Amount(Whole whole, Rational scale) {

  /** An expression over whole numbers. */
  sealed interface Whole {}

  record Constant(BigInteger value) implements Whole {}

  record Call(Sym.Call call) implements Whole {}

  record Sum(List<Whole> terms) implements Whole {}

  record Product(Whole left, Whole right) implements Whole {}

  /** Rounded down. */
  record Quotient(Whole dividend, BigInteger divisor) implements Whole {}

  record Pick(Sym condition, Whole then, Whole otherwise) implements Whole {}

  private static final Constant ONE = new Constant(BigInteger.ONE);

  /** A whole number with the sign of {@code left - right}. */
  static Whole difference(Sym left, Sym right, Stage stage) {
    return sum(List.of(of(left, stage), of(right, stage).times(Rational.NEG_ONE))).whole();
  }

  private static Amount of(Sym sym, Stage stage) {
    if (sym instanceof Sym.Known known) {
      return new Amount(ONE, constant(known.value(), stage));
    } else if (sym instanceof Sym.Call call) {
      return new Amount(new Call(call), stage.unit(call.function().type()));
    } else if (!(sym instanceof Sym.Op)) {
      throw new UnservedException("a run cannot give this part of the formula a value");
    }
    var op = (Sym.Op) sym;
    List<Sym> operands = op.operands();
    List<Amount> parts =
        operands.stream()
            .skip(op.operator() == Operator.IF ? 1 : 0)
            .map(part -> of(part, stage))
            .toList();
    Amount first = parts.get(0);
    return switch (op.operator()) {
      case ADD -> sum(parts);
      case NEGATE -> first.times(Rational.NEG_ONE);
      case MULTIPLY ->
          new Amount(
              product(first.whole(), parts.get(1).whole()),
              first.scale().times(parts.get(1).scale()));
      case DIVIDE -> first.times(divisor(parts.get(1)).reciprocal());
      case FLOOR -> first.floor();
      case REMAINDER -> {
        Rational divisor = divisor(parts.get(1));
        yield sum(
            List.of(first, first.times(divisor.reciprocal()).floor().times(divisor.negate())));
      }
      case IF -> {
        Rational unit = commonUnit(parts);
        yield new Amount(new Pick(operands.get(0), first.in(unit), parts.get(1).in(unit)), unit);
      }
      default ->
          throw new UnservedException(
              "'" + op.operator().symbol() + "' cannot be applied to a runtime value");
    };
  }

  /** An element that is not a member equals no value of a runtime function, not even "none". */
  private static Rational constant(Value value, Stage stage) {
    if (value instanceof Value.Num number) {
      return number.value();
    }
    long code = stage.number(value, Type.INT, "a value that is compared with a runtime one");
    return Rational.of(code == (value instanceof Value.Ref ? -1 : 0) ? Integer.MIN_VALUE : code);
  }

  private static Rational divisor(Amount amount) {
    if (!amount.whole().equals(ONE) || amount.scale().signum() == 0) {
      throw new UnservedException(
          "the formula divides by zero or by a runtime value; multiply both sides instead");
    }
    return amount.scale();
  }

  private static Amount sum(List<Amount> terms) {
    Rational unit = commonUnit(terms);
    var wholes = new ArrayList<Whole>();
    wholes.add(new Constant(BigInteger.ZERO));
    terms.stream()
        .filter(term -> term.scale().signum() != 0)
        .forEach(term -> wholes.add(term.in(unit)));
    return new Amount(new Sum(wholes.subList(wholes.size() > 1 ? 1 : 0, wholes.size())), unit);
  }

  private static Rational commonUnit(List<Amount> amounts) {
    Rational unit = amounts.stream().map(Amount::scale).reduce(Rational.ZERO, Stage::gcd);
    return unit.signum() == 0 ? Rational.ONE : unit;
  }

  private static Whole product(Whole left, Whole right) {
    return left.equals(ONE) ? right : right.equals(ONE) ? left : new Product(left, right);
  }

  private Amount times(Rational factor) {
    return new Amount(whole, scale.times(factor));
  }

  private Whole in(Rational unit) {
    return product(whole, new Constant(scale.divides(unit).getNum()));
  }

  private Amount floor() {
    return new Amount(
        new Quotient(product(whole, new Constant(scale.getNum())), scale.getDen()), Rational.ONE);
  }
}

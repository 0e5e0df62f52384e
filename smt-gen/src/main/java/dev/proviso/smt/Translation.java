package dev.proviso.smt;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.sosy_lab.common.rationals.Rational;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.BooleanFormulaManager;
import org.sosy_lab.java_smt.api.Formula;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.NumeralFormula;
import org.sosy_lab.java_smt.api.QuantifiedFormulaManager;

/** Encodes three-valued residuals in Z3's two-valued logic. */
final class Translation {
  /**
   * When a formula is true, and when it is false. If {@code total}, one of the two always is so.
   */
  private record Truth(BooleanFormula isTrue, BooleanFormula isFalse, boolean total) {}

  /**
   * A number, and when it has a value. Values of other types are numbered, as only = compares them.
   */
  private record Amount(NumeralFormula value, BooleanFormula defined) {}

  private final BooleanFormulaManager logic;
  private final QuantifiedFormulaManager quantifiers;
  private final Numbers numbers;
  private final Variables variables;
  private final IdentityHashMap<Sym, Truth> truths = new IdentityHashMap<>();
  private final IdentityHashMap<Sym, Amount> amounts = new IdentityHashMap<>();
  private final Map<Value, Integer> codes = new HashMap<>();

  Translation(FormulaManager formulas, Variables variables) {
    this.logic = formulas.getBooleanFormulaManager();
    this.quantifiers = formulas.getQuantifiedFormulaManager();
    this.numbers = new Numbers(formulas);
    this.variables = variables;
  }

  BooleanFormula demand(Constraint constraint) {
    Truth truth = truth(constraint.formula());
    return switch (constraint.demand()) {
      case TRUE -> truth.isTrue();
      case FALSE -> truth.isFalse();
      case NOT_TRUE -> logic.not(truth.isTrue());
      case NOT_FALSE -> logic.not(truth.isFalse());
    };
  }

  private Truth truth(Sym sym) {
    Truth truth = truths.get(sym);
    if (truth == null) {
      truth = translateTruth(sym);
      truths.put(sym, truth);
    }
    return truth;
  }

  private Truth translateTruth(Sym sym) {
    if (sym instanceof Sym.Known) {
      return total(logic.makeBoolean(sym.isTrue()));
    } else if (sym instanceof FreeVariable variable) {
      return total((BooleanFormula) variables.of(variable));
    } else if (sym instanceof Sym.Op op) {
      return operation(op.operator(), op.operands());
    } else if (sym instanceof Sym.Bound bound) {
      return bound.universal()
          ? forAll(bound.variables(), truth(bound.body()))
          : not(forAll(bound.variables(), not(truth(bound.body()))));
    } else if (sym instanceof Sym.Choice choice) {
      var cases = new ArrayList<Truth>();
      for (int i = 0; i < choice.options().size(); i++) {
        Sym option = choice.options().get(i);
        if (!option.isFalse()) {
          cases.add(and(List.of(total(variables.picks(choice.selector(), i)), truth(option))));
        }
      }
      return or(cases);
    }
    return new Truth(logic.makeFalse(), logic.makeFalse(), false);
  }

  private Truth operation(Operator operator, List<Sym> operands) {
    Sym first = operands.get(0);
    Sym last = operands.get(operands.size() - 1);
    return switch (operator) {
      case NOT -> not(truth(first));
      case AND -> and(operands.stream().map(this::truth).toList());
      case OR -> or(operands.stream().map(this::truth).toList());
      case IFF -> conditional(truth(first), truth(last), not(truth(last)));
      case IF -> conditional(truth(first), truth(operands.get(1)), truth(last));
      case DEFINED -> total(isTruthValued(first) ? defined(truth(first)) : amount(first).defined());
      case EQUAL, LESS, AT_MOST -> {
        if (first instanceof FreeVariable a && !a.choices().isEmpty()) {
          yield total(variables.pickAlike(a, (FreeVariable) last));
        }
        Amount a = amount(first);
        Amount b = amount(last);
        yield where(
            logic.and(a.defined(), b.defined()),
            total(numbers.compare(operator, a.value(), b.value())));
      }
      default -> throw new IllegalArgumentException(operator + " has no first-order meaning");
    };
  }

  private Truth conditional(Truth condition, Truth then, Truth otherwise) {
    BooleanFormula isTrue = logic.ifThenElse(condition.isTrue(), then.isTrue(), otherwise.isTrue());
    return where(
        defined(condition),
        then.total() && otherwise.total()
            ? total(isTrue)
            : new Truth(
                isTrue,
                logic.ifThenElse(condition.isTrue(), then.isFalse(), otherwise.isFalse()),
                false));
  }

  private Truth forAll(List<FreeVariable> bound, Truth body) {
    List<Formula> declared = bound.stream().map(variables::of).toList();
    BooleanFormula inRange = variables.withinBounds(bound);
    BooleanFormula isTrue = quantifiers.forall(declared, logic.implication(inRange, body.isTrue()));
    return body.total()
        ? total(isTrue)
        : new Truth(
            isTrue, quantifiers.exists(declared, logic.and(inRange, body.isFalse())), false);
  }

  private Truth and(List<Truth> operands) {
    BooleanFormula isTrue = logic.and(operands.stream().map(Truth::isTrue).toList());
    return operands.stream().allMatch(Truth::total)
        ? total(isTrue)
        : new Truth(isTrue, logic.or(operands.stream().map(Truth::isFalse).toList()), false);
  }

  private Truth or(List<Truth> operands) {
    return not(and(operands.stream().map(Translation::not).toList()));
  }

  private static Truth not(Truth truth) {
    return new Truth(truth.isFalse(), truth.isTrue(), truth.total());
  }

  private Truth total(BooleanFormula isTrue) {
    return new Truth(isTrue, logic.not(isTrue), true);
  }

  private Truth where(BooleanFormula defined, Truth truth) {
    return logic.isTrue(defined)
        ? truth
        : new Truth(logic.and(defined, truth.isTrue()), logic.and(defined, truth.isFalse()), false);
  }

  private BooleanFormula defined(Truth truth) {
    return truth.total() ? logic.makeTrue() : logic.or(truth.isTrue(), truth.isFalse());
  }

  private Amount amount(Sym sym) {
    Amount amount = amounts.get(sym);
    if (amount == null) {
      amount = translateAmount(sym);
      amounts.put(sym, amount);
    }
    return amount;
  }

  private Amount translateAmount(Sym sym) {
    if (sym instanceof Sym.Known known) {
      Rational value =
          known.value() instanceof Value.Num n
              ? n.value()
              : Rational.of(codes.computeIfAbsent(known.value(), v -> codes.size()));
      return new Amount(numbers.constant(value), logic.makeTrue());
    } else if (sym instanceof FreeVariable variable) {
      return new Amount((NumeralFormula) variables.of(variable), logic.makeTrue());
    } else if (sym instanceof Sym.Choice choice) {
      List<Sym> options = choice.options();
      Amount result = amount(options.get(options.size() - 1));
      for (int i = options.size() - 2; i >= 0; i--) {
        result =
            conditional(
                total(variables.picks(choice.selector(), i)), amount(options.get(i)), result);
      }
      return result;
    } else if (sym instanceof Sym.Op op) {
      List<Sym> parts = op.operands();
      return op.operator() == Operator.IF
          ? conditional(truth(parts.get(0)), amount(parts.get(1)), amount(parts.get(2)))
          : arithmetic(op.operator(), parts);
    }
    return new Amount(numbers.constant(Rational.ZERO), logic.makeFalse());
  }

  private Amount arithmetic(Operator operator, List<Sym> parts) {
    List<Amount> operands = parts.stream().map(this::amount).toList();
    var defined = new ArrayList<>(operands.stream().map(Amount::defined).toList());
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    if (divides
        && !(parts.get(1) instanceof Sym.Known divisor && !divisor.equals(Sym.of(Rational.ZERO)))) {
      // Z3 lets a division by zero have any value.
      defined.add(
          logic.not(
              numbers.compare(
                  Operator.EQUAL, operands.get(1).value(), numbers.constant(Rational.ZERO))));
    }
    return new Amount(
        numbers.compute(operator, operands.stream().map(Amount::value).toList()),
        logic.and(defined));
  }

  private Amount conditional(Truth condition, Amount then, Amount otherwise) {
    return new Amount(
        numbers.conditional(condition.isTrue(), then.value(), otherwise.value()),
        logic.and(
            defined(condition),
            logic.ifThenElse(condition.isTrue(), then.defined(), otherwise.defined())));
  }

  /**
   * For the operand of {@code defined}, which folding leaves only as an operation or a quantifier.
   */
  private static boolean isTruthValued(Sym sym) {
    return !(sym instanceof Sym.Op op)
        || switch (op.operator()) {
          case ADD, MULTIPLY, DIVIDE, REMAINDER, NEGATE, FLOOR -> false;
          default -> true;
        };
  }
}

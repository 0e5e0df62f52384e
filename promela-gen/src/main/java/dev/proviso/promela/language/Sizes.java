package dev.proviso.promela.language;

import static dev.proviso.promela.language.Expr.Constant.FALSE;

import java.util.Set;
import java.util.function.Function;

/** The sizes of arrays, which must be known before a program is compiled. */
public final class Sizes {
  private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/");

  private Sizes() {}

  static boolean isSize(Expr size) {
    return !size.contains(
        part ->
            !(part instanceof Expr.Constant
                || (part instanceof Expr.Binary b && OPERATORS.contains(b.operator()))
                || (part instanceof Expr.Query q
                    && (q.question() == Expr.Question.MEMBERS
                        || q.question() == Expr.Question.SCOPES))
                || (part instanceof Expr.Read read
                    && read.variable().role() == Variable.Role.SCOPE_PARAMETER
                    && FALSE.equals(read.index()))));
  }

  /** Its value, as a double so that no product overflows; not finite after a division by 0. */
  public static double of(Expr size, int members, int scopes, Function<String, Long> parameter) {
    if (size instanceof Expr.Constant constant) {
      return (double) constant.value();
    } else if (size instanceof Expr.Query query) {
      return query.question() == Expr.Question.MEMBERS ? members : scopes;
    } else if (size instanceof Expr.Read read) {
      return parameter.apply(read.variable().name()).doubleValue();
    }
    var binary = (Expr.Binary) size;
    double left = of(binary.left(), members, scopes, parameter);
    double right = of(binary.right(), members, scopes, parameter);
    return switch (binary.operator()) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      default -> (left - left % right) / right;
    };
  }
}

package dev.proviso.promela.model;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.PromelaProgram;
import dev.proviso.promela.language.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes expressions so that none can go wrong unseen. Arithmetic that might not fit an int is done
 * in 64 bits, and each index, divisor and assigned value is checked unless its range is known.
 *
 * <p>Each is first written in C. Promela has no 64 bits and cannot call a function, so a statement
 * that needs either stays in C; the others are respelt as Promela. A wide model declares its ints
 * in C, and so keeps all its statements there.
 */
final class Expressions {
  /** Numbers that a claim's function is known to be read with are below this. */
  static final int NUMBERS = 62;

  /** Starts the names of the skeleton's C functions and types. */
  private static final String C_ONLY = "p_c_";

  private static final String LONG = "(" + C_ONLY + "long) ";
  private static final double MOST_WIDE = 0x1p60;
  private static final double MOST_EXACT = 0x1p62;
  private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "<<");

  /** An expression's text, with bounds on its value and whether C computes it in 64 bits. */
  record Text(String text, double least, double most, boolean isLong) {
    Text(String text, double least, double most) {
      this(text, least, most, false);
    }
  }

  /** What is known of a loop's counter; {@code below} is the text of a size above it. */
  record Counter(double least, double most, String below) {}

  final Map<Variable, Counter> counters = new HashMap<>();
  private final Storage storage;
  private final boolean wide;
  private final List<Site> sites;
  private final Location place;

  /** {@code place} is blamed where an expression has no place of its own. */
  Expressions(Storage storage, boolean wide, List<Site> sites, Location place) {
    this.storage = storage;
    this.wide = wide;
    this.sites = sites;
    this.place = place;
  }

  static String name(Variable variable) {
    return variable.id() < 0 ? "v_" + variable.name() : "v" + variable.id() + "_" + variable.name();
  }

  int site(Site.Kind kind, Location location, String text) {
    var site = new Site(kind, location, text);
    if (!sites.contains(site)) {
      sites.add(site);
    }
    return sites.indexOf(site);
  }

  /** As a Promela expression. */
  String condition(Expr expression) {
    String text = of(expression).text();
    return expression instanceof Expr.Constant ? text : spelt(text, "c_expr { !!", " }");
  }

  /** The Promela condition that one of the monitor's ints is below a size. */
  String below(String counter, Expr size) {
    return spelt("(" + counter + " < " + of(size).text() + ")", "c_expr { ", " }");
  }

  /** As a Promela statement. */
  String assignment(Expr.Read target, Expr value) {
    return statement(
        read(target).text() + " = " + fitting(target.variable(), value, target.location()));
  }

  /** The value in C, checked against the variable's type. */
  String fitting(Variable variable, Expr value, Location location) {
    Site.Kind kind =
        variable.width() == Variable.Width.INT ? Site.Kind.OVERFLOW : Site.Kind.MISTAKE;
    String problem =
        "the value for %s does not fit its type, %s"
            .formatted(variable.name(), Names.key(variable.width().name()));
    Text range = range(variable);
    return within(of(value), range.least(), range.most(), kind, location, problem);
  }

  /** An assignment in C, as a Promela statement. */
  String statement(String assignment) {
    return spelt(assignment, "c_code { ", "; }");
  }

  String reference(Variable variable) {
    return (storage.of(variable) == Storage.Place.OUTSIDE ? "" : "now.") + name(variable);
  }

  /** Embedded C names a global variable as {@code now.name}. */
  String embedded(String code) {
    String text = code;
    for (Variable variable : storage.variables()) {
      if (variable.role() != Variable.Role.LOCAL) {

        text = text.replaceAll("\\bnow\\." + variable.name() + "\\b", reference(variable));
      }
    }
    return text;
  }

  Text of(Expr expression) {
    if (expression instanceof Expr.Constant c) {
      String text = c.value() < 0 ? "(0 - " + -c.value() + ")" : Long.toString(c.value());
      return new Text(text, (double) c.value(), (double) c.value());
    } else if (expression instanceof Expr.Read read) {
      return read(read);
    } else if (expression instanceof Expr.Binary binary) {
      return binary(binary.operator(), of(binary.left()), of(binary.right()), binary.location());
    } else if (expression instanceof Expr.Unary unary) {
      Text operand = of(unary.operand());
      return unary.operator().equals("!")
          ? new Text("(!" + operand.text() + ")", 0, 1)
          : binary(
              "-", of(new Expr.Constant(unary.operator().equals("-") ? 0 : -1)), operand, place);
    } else if (expression instanceof Expr.Conditional c) {
      Text a = of(c.then());
      Text b = of(c.otherwise());
      return new Text(
          conditional(of(c.condition()).text(), a.text(), b.text()),
          Math.min(a.least(), b.least()),
          Math.max(a.most(), b.most()),
          a.isLong() || b.isLong());
    } else if (expression instanceof Expr.OneOf limited) {
      String value = of(limited.value()).text();
      String allowed =
          limited.allowed().stream()
              .map(n -> value + " == " + n)
              .collect(joining(" || ", "(", ")"));
      Text marked = new Text(conditional(allowed, value, "(0 - 1)"), -1, Integer.MAX_VALUE);
      return new Text(
          within(
              marked,
              0,
              Integer.MAX_VALUE,
              Site.Kind.MISTAKE,
              limited.location(),
              limited.problem()),
          0,
          Integer.MAX_VALUE);
    } else if (expression instanceof Expr.Code code) {
      return new Text(
          "((int) " + LONG + "(" + embedded(code.text()) + "))",
          Integer.MIN_VALUE,
          Integer.MAX_VALUE);
    }
    return query((Expr.Query) expression);
  }

  private Text query(Expr.Query query) {
    List<Text> given = query.arguments().stream().map(this::of).toList();
    String first = given.isEmpty() ? "" : given.get(0).text();
    return switch (query.question()) {
      case MEMBERS -> new Text("p_members", 0, ModelShape.MOST_CELLS);
      case SCOPES -> new Text("p_scopes", 1, ModelShape.MOST_CELLS);
      case READS -> new Text("p_reads[" + first + "]", 0, 1);
      case READS_WITH -> {
        String number = given.get(1).text();
        String listed = "(%s >= 0 && %s < %d)".formatted(number, number, NUMBERS);
        String entry = "p_reads_with[%s * %d + %s]".formatted(first, NUMBERS, number);
        yield new Text(conditional(listed, entry, "p_reads[" + first + "]"), 0, 1);
      }
      case WEIGHT -> {
        String listed = "(%s >= 0 && %s < %d)".formatted(first, first, NUMBERS);
        yield new Text(
            conditional(listed, "p_weight[" + first + "]", "0"),
            Integer.MIN_VALUE,
            Integer.MAX_VALUE);
      }
      case NAMED ->
          new Text("p_named[" + index(given.get(0), "p_members", place, "named") + "]", 0, 1);
      case HINTED -> {
        String listed = "(%s >= 0 && %s < %d)".formatted(first, first, ModelShape.HINTS);
        yield new Text(
            conditional(listed, "p_hinted[" + first + "]", "0"),
            Integer.MIN_VALUE,
            Integer.MAX_VALUE);
      }
      case ARGUMENT -> new Text("p_argument[" + first + "]", Integer.MIN_VALUE, Integer.MAX_VALUE);
    };
  }

  private Text read(Expr.Read read) {
    Variable variable = read.variable();
    Text range = range(variable);
    Counter counter = counters.get(variable);
    if (read.index() == null || variable.size() == null) {
      return counter == null
          ? range
          : new Text(
              range.text(),
              Math.max(counter.least(), range.least()),
              Math.min(counter.most(), range.most()),
              range.isLong());
    }
    Text size = of(variable.size());
    Text index = of(read.index());
    boolean inside =
        index.least() >= 0
            && (index.most() < size.least() || size.text().equals(boundOf(read.index())));
    String text =
        inside ? index.text() : index(index, size.text(), read.location(), variable.name());
    boolean scope = variable.name().equals(PromelaProgram.SCOPE_OF);
    return new Text(
        range.text() + "[" + text + "]", scope ? 0 : range.least(), range.most(), range.isLong());
  }

  private String boundOf(Expr index) {
    if (!(index instanceof Expr.Read read)) {
      return "";
    }
    Counter counter = counters.get(read.variable());
    return read.variable().name().equals(PromelaProgram.SCOPE_OF)
        ? "p_scopes"
        : counter == null ? "" : counter.below();
  }

  private String index(Text index, String size, Location location, String array) {
    return check(
        "index",
        site(Site.Kind.MISTAKE, location, "the index is outside " + array),
        index.text(),
        size);
  }

  private Text range(Variable variable) {
    String name = reference(variable);
    return switch (variable.width()) {
      case BOOL -> new Text(name, 0, 1);
      case BYTE -> new Text(name, 0, 255);
      case SHORT -> new Text(name, Short.MIN_VALUE, Short.MAX_VALUE);
      case INT ->
          wide
              ? new Text(name, -MOST_WIDE, MOST_WIDE, true)
              : new Text(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
    };
  }

  private Text binary(String operator, Text a, Text b, Location location) {
    if (operator.equals("<<") || operator.equals(">>")) {
      String count =
          within(b, 0, 31, Site.Kind.MISTAKE, location, "a shift must be by 0 to 31 bits");
      return operator.equals("<<")
          ? binary("*", a, new Text("(" + LONG + "1 << " + count + ")", 1, 0x1p31, true), location)
          : new Text(
              "(" + a.text() + " >> " + count + ")",
              Math.min(a.least(), 0),
              Math.max(a.most(), 0),
              a.isLong());
    } else if (ARITHMETIC.contains(operator)) {
      return arithmetic(operator, a, b, location);
    }
    String text = "(" + a.text() + " " + operator + " " + b.text() + ")";
    if (!operator.equals("&") && !operator.equals("|") && !operator.equals("^")) {
      return new Text(text, 0, 1);
    }
    boolean isLong = a.isLong() || b.isLong();
    if (operator.equals("&") && b.least() >= 0) {
      return new Text(text, 0, b.most(), isLong);
    }
    double size = 2 * Math.max(magnitude(a), magnitude(b));
    size = isLong ? size : Math.min(size, 0x1p31);
    return new Text(
        text,
        a.least() >= 0 && b.least() >= 0 ? 0 : -size,
        isLong ? size : Math.min(size, Integer.MAX_VALUE),
        isLong);
  }

  private Text arithmetic(String operator, Text a, Text b, Location location) {
    double[] corners =
        switch (operator) {
          case "+" -> new double[] {a.least() + b.least(), a.most() + b.most()};
          case "-" -> new double[] {a.least() - b.most(), a.most() - b.least()};
          case "*" ->
              new double[] {
                a.least() * b.least(),
                a.least() * b.most(),
                a.most() * b.least(),
                a.most() * b.most()
              };
          default ->
              new double[] {a.least() >= 0 && b.least() >= 0 ? 0 : -magnitude(a), magnitude(a)};
        };
    double least = Arrays.stream(corners).min().orElseThrow();
    double most = Arrays.stream(corners).max().orElseThrow();
    String right = b.text();
    if ((operator.equals("/") || operator.equals("%")) && b.least() <= 0 && b.most() >= 0) {
      right = check("divisor", site(Site.Kind.MISTAKE, location, "this divides by zero"), right);
    }
    boolean isLong = a.isLong() || b.isLong();
    boolean widen = !isLong && (least < Integer.MIN_VALUE || most > Integer.MAX_VALUE);
    String left = widen ? LONG + a.text() : a.text();
    String text = "(" + left + " " + operator + " " + right + ")";
    if ((least < -MOST_EXACT || most > MOST_EXACT)
        && !operator.equals("/")
        && !operator.equals("%")) {
      int site = site(Site.Kind.OVERFLOW, location, "the result needs more than 62 bits");
      text =
          check(
              operator.equals("*") ? "product" : "sum",
              site,
              a.text(),
              (operator.equals("-") ? "- " + LONG : "") + right);
    }
    return new Text(
        text, Math.max(least, -MOST_EXACT), Math.min(most, MOST_EXACT), isLong || widen);
  }

  private static double magnitude(Text text) {
    return Math.max(-text.least(), text.most());
  }

  private String within(
      Text value, double least, double most, Site.Kind kind, Location location, String problem) {
    return value.least() >= least && value.most() <= most
        ? value.text()
        : check(
            "within",
            site(kind, location, problem),
            value.text(),
            (long) least + "LL",
            (long) most + "LL");
  }

  /** Spin takes a name with a bracket right after it for a side effect, hence the space. */
  private static String check(String name, int site, String... operands) {
    return C_ONLY + name + " (" + site + ", " + String.join(", ", operands) + ")";
  }

  private static String conditional(String condition, String then, String otherwise) {
    return "(" + condition + " ? " + then + " : " + otherwise + ")";
  }

  private String spelt(String code, String before, String after) {
    return wide || code.contains(C_ONLY)
        ? before + code + after
        : code.replace("now.", "").replace(" ? ", " -> ");
  }
}

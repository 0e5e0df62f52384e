package dev.proviso.promela.model;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Location;
import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.PromelaProgram;
import dev.proviso.promela.language.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Promela that Spin is given: a domain's program inside the monitor's skeleton.
 *
 * @param sites by the numbers under which a search reports them
 * @param stateBytes an upper estimate of the size of one state
 */
public record SpinModel(String text, List<Site> sites, int stateBytes) {
  /** The name of the skeleton's never claim. */
  public static final String CLAIM = "broken";

  /** The numbers that {@link Header#READS} has a bit for are below this. */
  public static final int NUMBERS = Expressions.NUMBERS;

  private static final String LOAD_MARK = "/* data */";
  private static final String SKELETON = skeleton();
  private static final Pattern SLOT = Pattern.compile("\\$([A-Z_]+)\\$|\\b[A-Z][A-Z_]+\\b");

  /**
   * What the monitor can ask of a program.
   *
   * @param values the expression for each function code
   * @param arity the most arguments of any
   */
  public record Calls(SortedMap<Integer, Expr> values, int functions, int arity) {}

  /** {@code place} is where the domain names the program. */
  public static SpinModel of(
      PromelaProgram program, Storage storage, Calls calls, ModelShape shape, Location place) {
    var sites = new ArrayList<Site>();
    var expressions = new Expressions(storage, shape.wide(), sites, place);
    expressions.site(Site.Kind.OVERFLOW, place, "a number in the formula needs more than 62 bits");
    expressions.site(
        Site.Kind.MISTAKE, place, "the process can end before it has observed a state");
    var body = new Statements(expressions);
    body.sequence(program.body());
    var declarations = new Declarations(storage, expressions, shape);
    var slots = new HashMap<String, String>();
    slots.put("BODY", body.text());
    slots.put("RESUME", body.resumptions());
    slots.put("FUNCTION_VALUES", functionValues(calls, expressions, place));
    slots.put("DECLARATIONS", declarations.text(program.embeddedDeclarations()));
    slots.put("PARAMETERS", declarations.parameterLoading(program.parameters()));
    slots.put("KEEP", declarations.uses());
    slots.put("CLEAR_SCRATCH", declarations.clearing(Set.of(Storage.Place.SCRATCH)));
    slots.put(
        "CLEAR_ALL", declarations.clearing(Set.of(Storage.Place.SCRATCH, Storage.Place.STATE)));
    slots.put(
        "ALWAYS_PROGRESS",
        String.valueOf(!program.body().contains(Statement.Progress.class::isInstance)));
    slots.put("FUNCTIONS", String.valueOf(Math.max(1, calls.functions())));
    slots.put("ARITY", String.valueOf(calls.arity()));
    slots.put("NUMBERS", String.valueOf(NUMBERS));
    slots.put("MEMBERS", String.valueOf(shape.members()));
    slots.put("HINTS", String.valueOf(program.asks(Expr.Question.HINTED) ? ModelShape.HINTS : 1));
    slots.put("SITES", String.valueOf(sites.size()));
    return new SpinModel(fill(slots), sites, declarations.stateBytes());
  }

  /** The same model with its data written in, so that it needs no parameter file. */
  public String textWith(String data) {
    String numbers =
        data.substring(data.indexOf('\n') + 1).strip().replace(" ", ", ").replace("\n", ",\n");
    return text()
        .replace(LOAD_MARK, "static long long given[] = {" + numbers + "};\n    p_data = given;");
  }

  private static String functionValues(Calls calls, Expressions expressions, Location place) {
    var options = new StringBuilder();
    calls
        .values()
        .forEach(
            (code, value) ->
                options.append(
                    "          :: p_op == %d -> %s\n"
                        .formatted(
                            code,
                            expressions.assignment(
                                new Expr.Read(Statements.VALUE, null, place), value))));
    return options + "          :: else";
  }

  /** Fills each {@code $SLOT$}, and writes the names of headers and opcodes as numbers. */
  private static String fill(Map<String, String> slots) {
    var numbers = new HashMap<String, String>();
    for (Header header : Header.values()) {
      numbers.put(header.name(), header.position() + " /* " + header + " */");
    }
    for (Opcode opcode : Opcode.values()) {
      numbers.put(opcode.name(), "(" + opcode.code() + ") /* " + opcode + " */");
    }
    return SLOT.matcher(SKELETON)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group(1) == null
                        ? numbers.getOrDefault(match.group(), match.group())
                        : requireNonNull(slots.get(match.group(1)))));
  }

  private static String skeleton() {
    try (InputStream in = requireNonNull(SpinModel.class.getResourceAsStream("skeleton.pml"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException insideTheJar) {
      throw new UncheckedIOException(insideTheJar);
    }
  }
}

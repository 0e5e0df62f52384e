package dev.proviso.report.plan;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Access;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import dev.proviso.verifier.Plan;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tools.jackson.core.JsonGenerator;

/**
 * The order of the analyses, and why.
 *
 * @param stale with {@code changes}: the analyses whose results they make stale, each with the
 *     causes
 */
public record PlanReport(Plan plan, List<Access> changes, Map<String, List<Access>> stale) {
  public static PlanReport of(Plan plan, List<Access> changes) {
    return new PlanReport(plan, changes, plan.staleAfter(changes));
  }

  public void text(Writer out) throws IOException {
    var text = new StringBuilder();
    if (changes.isEmpty()) {
      text.append("Run the analyses in this order:\n");
    } else {
      text.append("A change to ")
          .append(names(changes))
          .append(
              stale.isEmpty()
                  ? " makes nothing stale.\n"
                  : " makes these stale; run them again in this order:\n");
    }
    int position = 0;
    for (Contract contract : plan.order()) {
      List<Access> causes = stale.get(contract.name());
      if (changes.isEmpty() || causes != null) {
        text.append("%2d. %s\n".formatted(++position, Printable.line(contract.name())));
      }
      if (causes != null) {
        text.append("      uses ").append(names(causes)).append('\n');
      } else if (changes.isEmpty()) {
        plan.dependenciesOf(contract)
            .forEach(
                d ->
                    text.append(
                        "      after %s, which writes %s\n"
                            .formatted(Printable.line(d.writer().name()), names(d.through()))));
      }
    }
    out.write(Printable.of(text.toString()));
  }

  public void json(Writer out) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          JsonOutput.strings(json, "order", plan.order().stream().map(Contract::name).toList());
          json.writeArrayPropertyStart("dependencies");
          plan.dependencies().forEach(dependency -> dependency(json, dependency));
          json.writeEndArray();
          if (!changes.isEmpty()) {
            JsonOutput.strings(json, "stale", stale.keySet());
          }
          json.writeEndObject();
        });
  }

  private static void dependency(JsonGenerator json, Plan.Dependency dependency) {
    json.writeStartObject();
    json.writeStringProperty("analysis", dependency.reader().name());
    json.writeStringProperty("after", dependency.writer().name());
    JsonOutput.strings(
        json, "through", dependency.through().stream().map(Access::toString).toList());
    json.writeEndObject();
  }

  public void dot(Writer out) throws IOException {
    out.write("digraph plan {\n  node [shape=box];\n");
    graph(
        out,
        "  n%d [label=\"%s\"];\n",
        "  n%d [style=filled];\n",
        "  n%d -> n%d [label=\"%s\"];\n",
        PlanReport::forDot);
    out.write("}\n");
  }

  public void mermaid(Writer out) throws IOException {
    out.write("flowchart TD\n");
    graph(
        out,
        "  n%d[\"%s\"]\n",
        "  style n%d stroke-width:4px\n",
        "  n%d -->|\"%3$s\"| n%2$d\n",
        PlanReport::forMermaid);
  }

  /** Nodes are numbered, so that a name only ever appears inside a quoted label. */
  private void graph(
      Writer out, String node, String staleNode, String edge, UnaryOperator<String> quoted)
      throws IOException {
    var numbers = new HashMap<String, Integer>();
    for (Contract contract : plan.order()) {
      int number = numbers.size();
      numbers.put(contract.name(), number);
      out.write(String.format(node, number, quoted.apply(contract.name())));
      out.write(stale.containsKey(contract.name()) ? String.format(staleNode, number) : "");
    }
    for (Plan.Dependency d : plan.dependencies()) {
      out.write(
          String.format(
              edge,
              numbers.get(d.writer().name()),
              numbers.get(d.reader().name()),
              quoted.apply(names(d.through()))));
    }
  }

  private static String forDot(String text) {
    return Printable.of(text)
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;")
        .replace("\n", " ");
  }

  private static String forMermaid(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                Character.isLetterOrDigit(c) || " -_.,".indexOf(c) >= 0
                    ? Character.toString(c)
                    : "#" + c + ";")
        .collect(joining());
  }

  private static String names(List<Access> accesses) {
    return accesses.stream().map(Access::toString).collect(joining(", "));
  }
}

package dev.proviso.report.explore;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import dev.proviso.simulation.explore.Design;
import dev.proviso.simulation.explore.DesignSpace;
import dev.proviso.simulation.explore.Exploration;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** An exploration for other programs. An objective that is a time is in seconds. */
public final class ExplorationData {
  /** What a spreadsheet would run as a formula. */
  private static final Pattern FORMULA =
      Pattern.compile("(?s)(?![+-][\\d.]+(?:E-?\\d+)?$)[=+\\-@].*");

  private ExplorationData() {}

  /** The front; or with {@code all} every design, with its verdict. */
  public static void csv(Writer out, ExplorationReport report, boolean all) throws IOException {
    var text = new StringWriter();
    Set<Design> front = Set.copyOf(report.found().front());
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(
          row(report.headings(), all ? List.of("verdict", "front", "reason") : List.of()));
      for (Design design : all ? report.found().designs() : report.found().front()) {
        csv.writeRecord(
            row(
                report.cells(design, score -> Double.toString(score.number())),
                all
                    ? List.of(
                        design.verdict(), String.valueOf(front.contains(design)), design.reason())
                    : List.of()));
      }
    }
    out.write(text.toString());
  }

  public static void json(Writer out, ExplorationReport report) throws IOException {
    Exploration found = report.found();
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeStringProperty("root", report.root());
          JsonOutput.strings(json, "contracts", found.contracts());
          json.writeBooleanProperty("simulated", found.simulated());
          designs(json, "front", found.front(), found.space());
          designs(json, "designs", found.designs(), found.space());
          json.writeEndObject();
        });
  }

  private static void designs(
      JsonGenerator json, String name, List<Design> designs, DesignSpace space) {
    json.writeArrayPropertyStart(name);
    for (Design design : designs) {
      json.writeStartObject();
      json.writeObjectPropertyStart("values");
      for (int i = 0; i < space.axes().size(); i++) {
        json.writeStringProperty(space.axes().get(i).name(), design.values().get(i));
      }
      json.writeEndObject();
      json.writeObjectPropertyStart("objectives");
      for (int i = 0; i < space.objectives().size(); i++) {
        json.writeName(space.objectives().get(i).name());
        design
            .scores()
            .get(i)
            .ifPresentOrElse(score -> json.writeNumber(score.number()), json::writeNull);
      }
      json.writeEndObject();
      json.writeStringProperty("verdict", design.verdict());
      json.writeStringProperty("reason", design.reason().isEmpty() ? null : design.reason());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static List<String> row(List<String> cells, List<String> more) {
    return Stream.concat(cells.stream(), more.stream())
        .map(Printable::line)
        .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
        .toList();
  }
}

package dev.proviso.cli;

import dev.proviso.aadl.source.Names;
import dev.proviso.report.Report;
import dev.proviso.report.html.HtmlReport;
import dev.proviso.report.json.JsonReport;
import dev.proviso.report.junit.JunitReport;
import dev.proviso.report.sarif.SarifReport;
import dev.proviso.report.text.TextReport;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A report that was asked for. With no file, it goes to standard output. */
record ReportFile(String format, @Nullable Path file) {
  static final List<String> FORMATS = List.of("text", "json", "sarif", "junit", "html");

  /** Whether it lists each violating component, and not just the first few. */
  boolean needsAllWitnesses() {
    return !format.equals("text") && !format.equals("json");
  }

  void write(Writer out, Report report, TextReport.Style style) throws IOException {
    switch (format) {
      case "json" -> JsonReport.write(out, report);
      case "sarif" -> SarifReport.write(out, report, Commands.Version.number());
      case "junit" -> JunitReport.write(out, report);
      case "html" -> HtmlReport.write(out, report);
      default -> out.write(TextReport.of(report, style));
    }
  }

  /** Reads {@code FORMAT=FILE}, or a file whose name shows the format. */
  static final class Converter implements ITypeConverter<ReportFile> {
    @Override
    public ReportFile convert(String text) {
      String[] parts = text.split("=", 2);
      if (parts.length == 2 && FORMATS.contains(Names.key(parts[0])) && !parts[1].isEmpty()) {
        return new ReportFile(Names.key(parts[0]), Path.of(parts[1]));
      } else if (parts.length == 2 && parts[0].matches("\\p{L}+")) {
        throw refusal(text, Names.didYouMean(parts[0], FORMATS));
      }
      String name = Names.key(text);
      String format =
          switch (name.endsWith(".sarif.json")
              ? ".sarif"
              : name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".txt" -> "text";
            case ".json" -> "json";
            case ".sarif" -> "sarif";
            case ".xml" -> "junit";
            case ".html", ".htm" -> "html";
            default -> throw refusal(text, "");
          };
      return new ReportFile(format, Path.of(text));
    }

    private static TypeConversionException refusal(String text, String hint) {
      return new TypeConversionException(
          "expected FORMAT=FILE with one of "
              + String.join(", ", FORMATS)
              + ", or a name that ends in .txt, .json, .sarif, .xml or .html, not '"
              + text
              + "'"
              + hint);
    }
  }
}

package dev.proviso.simulation.log;

import com.google.common.base.CharMatcher;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The row that names the columns of a log.
 *
 * @param names in lower case
 * @param unitDigits 0 where times are in seconds, 3 for milliseconds, and so on
 * @param event -1 in a log that has only signals
 * @param value the column of the value of each row's event, or -1
 */
record Header(
    int line, char separator, List<String> names, int time, int unitDigits, int event, int value) {
  private static final int MAX_LINES_ABOVE = 1000;
  private static final int MAX_LINE_LENGTH = 1 << 20;
  private static final Pattern TIME = Pattern.compile("time(?:[\\s_/(\\[]+(\\p{L}+)[)\\]]?)?");
  private static final Pattern REMARK_MARK = Pattern.compile("^\\uFEFF?(?:#\\s*)?");
  private static final Map<String, Integer> UNITS =
      Map.of("s", 0, "sec", 0, "seconds", 0, "ms", 3, "us", 6, "µs", 6, "μs", 6, "ns", 9);

  /** Reads up to the end of the header. Titles and remarks above it are passed over. */
  static Header read(BufferedReader in, String file) throws IOException {
    String first = "";
    for (int line = 1; line <= MAX_LINES_ABOVE; line++) {
      var at = new Location(file, line, 1);
      String text = nextLine(in, at);
      if (text == null) {
        break;
      }
      text = unmarked(text);
      first = first.isBlank() ? text : first;
      for (char separator : new char[] {',', ';', '\t', '|'}) {
        Optional<Header> header = of(fields(text, separator), separator, at);
        if (header.isPresent()) {
          return header.get();
        }
      }
    }
    throw new BadInputException(
        new Location(file, 1, 1),
        first.isBlank()
            ? "the trace is empty"
            : "no row names the columns time and event; the trace starts with " + shown(first));
  }

  /** The dialect of both the header and the rows. */
  static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }

  /** Without the byte order mark or the # that may come before a header. */
  static String unmarked(String text) {
    return REMARK_MARK.matcher(text).replaceFirst("");
  }

  /** Text from a log, short enough for a message. */
  static String shown(String text) {
    return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
  }

  /** Drops the blanks around a field, the no-break space of spreadsheets included. */
  static String trimmed(String field) {
    return CharMatcher.whitespace().trimFrom(field);
  }

  /** Whether this column holds a signal of its own name. */
  boolean isSignal(int column) {
    return column != time && column != event && column != value && !names.get(column).isEmpty();
  }

  private static Optional<Header> of(List<String> names, char separator, Location at) {
    List<String> times = names.stream().filter(name -> unitOf(name).isPresent()).toList();
    // A line such as "Time, 12:30" above the header is a remark.
    boolean onlyNames =
        names.stream().noneMatch(name -> name.matches("\\d.*"))
            && names.stream().filter(name -> !name.isEmpty()).count() > 1;
    if (times.isEmpty() || !(names.contains("event") || onlyNames)) {
      return Optional.empty();
    }
    String time = times.contains("time") ? "time" : times.get(0);
    if (times.size() > 1 && !time.equals("time")) {
      throw new BadInputException(at, "several columns hold times; name the one to use time");
    }
    for (String name : names) {
      if (!name.isEmpty() && Collections.frequency(names, name) > 1) {
        throw new BadInputException(at, "two columns are named " + shown(name));
      }
    }
    return Optional.of(
        new Header(
            at.line(),
            separator,
            names,
            names.indexOf(time),
            unitOf(time).orElseThrow(),
            names.indexOf("event"),
            names.indexOf("value")));
  }

  private static Optional<Integer> unitOf(String name) {
    Matcher time = TIME.matcher(name);
    return time.matches()
        ? Optional.ofNullable(UNITS.get(Objects.requireNonNullElse(time.group(1), "s")))
        : Optional.empty();
  }

  private static List<String> fields(String line, char separator) {
    if (line.indexOf(separator) < 0) {
      return List.of();
    }
    try {
      return dialect(separator).ofSingleCsvRecord(line).getFields().stream()
          .map(name -> Names.key(trimmed(name)))
          .toList();
    } catch (CsvParseException notTheHeader) {
      return List.of();
    }
  }

  /** As {@code readLine}, which would take a file without line ends whole. */
  private static @Nullable String nextLine(BufferedReader in, Location at) throws IOException {
    var line = new StringBuilder();
    int c = in.read();
    for (; c >= 0 && c != '\n' && c != '\r'; c = in.read()) {
      if (c == 0) {
        throw new BadInputException(
            at, "the file has NUL bytes, so it is UTF-16 or not text; save it as CSV in UTF-8");
      } else if (line.append((char) c).length() > MAX_LINE_LENGTH) {
        throw new BadInputException(at, "the line is longer than the limit of 1 MB");
      }
    }
    if (c == '\r') {
      in.mark(1);
      if (in.read() != '\n') {
        in.reset();
      }
    }
    return c < 0 && line.isEmpty() ? null : line.toString();
  }
}

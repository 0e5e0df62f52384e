package dev.proviso.simulation.log;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks through the rows of one log. */
final class Rows implements AutoCloseable {
  private static final int MAX_FIELD_LENGTH = 1 << 20;
  private static final String REMARK_HINT = "; a remark starts with # and a space";

  private final String file;
  private final BufferedReader in;
  private final Header header;
  private final Decimals decimals;
  private final Iterator<CsvRecord> records;
  private final int namedColumns;
  private @Nullable CsvRecord row;
  private long line;

  Rows(Log log) {
    file = log.name();
    try {
      in =
          new BufferedReader(
              new InputStreamReader(log.opener().open(), StandardCharsets.UTF_8), 1 << 16);
      header = headerOrClose(in, file);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
    line = header.line();
    namedColumns =
        IntStream.range(0, header.names().size())
                .filter(i -> !header.names().get(i).isEmpty())
                .max()
                .orElseThrow()
            + 1;
    decimals = new Decimals(header, this::line);
    records =
        Header.dialect(header.separator())
            .commentStrategy(CommentStrategy.READ)
            .maxBufferSize(MAX_FIELD_LENGTH)
            .ofCsvRecord(in)
            .iterator();
  }

  Header header() {
    return header;
  }

  /** Moves to the next row that says something, and reads its time. */
  boolean next() {
    try {
      while (records.hasNext()) {
        CsvRecord next = records.next();
        row = next;
        line = header.line() + next.getStartingLineNumber();
        if (next.isComment() ? readMarked("#" + next.getField(0)) : readRow(next)) {
          return true;
        }
      }
      Optional<Decimals.Doubt> doubt = decimals.doubt();
      if (doubt.isPresent()) {
        line = doubt.get().line();
        throw error(
            "the separator in %s could mark decimals or thousands, and no other number shows which; drop it, or add a fourth decimal"
                .formatted(Header.shown(doubt.get().number())));
      }
      return false;
    } catch (UncheckedIOException e) {
      throw unreadable(file, e);
    } catch (CsvParseException e) {
      throw new BadInputException(
          new Location(file, (int) Math.min(Integer.MAX_VALUE, line() + 1), 1),
          "the next row is not CSV: a quote is not closed or has text after it, or a field is over 1 MB");
    }
  }

  long line() {
    return line;
  }

  long seconds() {
    return decimals.seconds();
  }

  long picoseconds() {
    return decimals.picoseconds();
  }

  /** The field without blanks around it; empty where the row ends before it. */
  String field(int column) {
    CsvRecord fields = requireNonNull(row);
    return column < 0 || column >= fields.getFieldCount()
        ? ""
        : Header.trimmed(fields.getField(column));
  }

  /** NaN for an empty field. */
  double value(int column) {
    String text = field(column);
    try {
      return text.isEmpty() ? Double.NaN : decimals.value(text);
    } catch (NumberFormatException e) {
      throw error("in the column " + header.names().get(column) + ": " + e.getMessage());
    }
  }

  BadInputException error(String message) {
    return new BadInputException(
        new Location(file, (int) Math.min(Integer.MAX_VALUE, line()), 1), message);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** A line that starts with # is a remark, or a row whose first field is like #7 or #DIV/0!. */
  private boolean readMarked(String text) {
    if (text.indexOf(header.separator()) < 0) {
      return false;
    }
    boolean spaced = text.startsWith("# ");
    CsvRecord fields;
    try {
      fields = Header.dialect(header.separator()).ofSingleCsvRecord(text);
    } catch (CsvParseException e) {
      if (spaced) {
        return false;
      }
      throw error("the row is not CSV: a quote is not closed or has text after it" + REMARK_HINT);
    }
    row = fields;
    if (spaced && Decimals.isNumber(field(header.time()))) {
      throw error(
          "the line starts like a remark but has a time like a row; delete it, or put its first field in quotes");
    }
    return !spaced && !isBlankFrom(1) && readRow(fields);
  }

  private boolean readRow(CsvRecord fields) {
    String time = field(header.time());
    if (time.isEmpty() && isBlankFrom(0)) {
      return false;
    } else if (!isBlankFrom(header.names().size())) {
      throw error(
          "the row has %d fields and the header %d; a field that has '%c' in it needs quotes"
              .formatted(fields.getFieldCount(), header.names().size(), header.separator()));
    }
    try {
      decimals.readTime(time);
    } catch (NumberFormatException e) {
      if (repeatsHeader()) {
        return false;
      }
      String hint =
          field(0).startsWith("#")
              ? REMARK_HINT
              : line == header.line() + 1
                  ? "; a row of units belongs in the header, as in time (ms)"
                  : "";
      throw error((time.isEmpty() ? "the row has no time" : e.getMessage()) + hint);
    }
    if (fields.getFieldCount() < namedColumns) {
      requireClearEnd(fields.getFieldCount());
    }
    return true;
  }

  /**
   * A short row may end with its event or that event's value. Else any field could be the lost one.
   */
  private void requireClearEnd(int count) {
    if (count <= header.event()) {
      throw error("the row ends before its event; was the file cut short?");
    }
    boolean endsWithEvent =
        header.event() >= 0 && (count == header.event() + 1 || count == header.value() + 1);
    if (!endsWithEvent || isNumeric(header.event())) {
      throw error(
          "the row has %d fields and the header %d; keep the '%c' of each empty field"
              .formatted(count, namedColumns, header.separator()));
    }
  }

  /** Asked of most rows of some logs, so a name is told by its first letter. */
  private boolean isNumeric(int column) {
    String text = requireNonNull(row).getField(column);
    return !text.isEmpty()
        && !Character.isLetter(text.charAt(0))
        && Decimals.isNumber(field(column));
  }

  /** Logs that were joined end to end have the header again. */
  private boolean repeatsHeader() {
    return IntStream.range(0, header.names().size())
        .allMatch(i -> Header.unmarked(field(i)).equalsIgnoreCase(header.names().get(i)));
  }

  private boolean isBlankFrom(int first) {
    for (int column = first; column < requireNonNull(row).getFieldCount(); column++) {
      if (!field(column).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private static Header headerOrClose(BufferedReader in, String file) throws IOException {
    try {
      return Header.read(in, file);
    } catch (BadInputException | IOException e) {
      in.close();
      throw e;
    }
  }

  private static BadInputException unreadable(String file, Exception cause) {
    return new BadInputException(null, "cannot read " + file + ": " + cause.getMessage());
  }
}

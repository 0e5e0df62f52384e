package dev.proviso.report.accept;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Reads and writes a baseline as JSON. */
public final class BaselineFile {
  private static final String VERSION_KEY = "proviso-baseline";
  private static final int VERSION = 1;
  private static final String REMEDY = "; proviso baseline writes one";

  private final Source source;
  private final JsonParser json;

  private BaselineFile(Source source, JsonParser json) {
    this.source = source;
    this.json = json;
  }

  /** The values are there for those who read the file. */
  private record Row(Baseline.Entry entry, List<String> values) {}

  /** Whether a baseline can accept this finding. */
  public static boolean canRecord(Finding finding) {
    return finding.witness().grounds().get().isPresent();
  }

  /** Writes the findings that no waiver covers, sorted so that the file changes little. */
  public static void write(Writer out, Report report) throws IOException {
    var rows = new ArrayList<Row>();
    for (ClauseReport clause : report.clauses()) {
      for (Finding finding : clause.judgement().findings()) {
        if (finding.isNew()) {
          List<String> values =
              finding.values().stream().map(r -> r.subject() + " = " + r.value()).sorted().toList();
          Baseline.Entry.of(clause, finding).ifPresent(entry -> rows.add(new Row(entry, values)));
        }
      }
    }
    rows.sort(
        Comparator.comparing(
            Row::entry,
            Comparator.comparing(Baseline.Entry::clause).thenComparing(Baseline.Entry::at)));
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeNumberProperty(VERSION_KEY, VERSION);
          json.writeArrayPropertyStart("findings");
          for (Row row : rows) {
            Baseline.Entry entry = row.entry();
            json.writeStartObject();
            json.writeStringProperty("clause", entry.clause());
            json.writeStringProperty("at", entry.at());
            JsonOutput.strings(json, "values", row.values());
            json.writeStringProperty("digest", entry.digest());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }

  /**
   * Reads what {@link #write} wrote.
   *
   * @throws BadInputException if the file is missing, damaged or of another version
   */
  public static Baseline read(Path file) {
    if (Files.notExists(file)) {
      throw new BadInputException(null, "there is no baseline " + file + REMEDY);
    }
    Source source = Source.read(file);
    JsonFactory factory =
        JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
    try (JsonParser json = factory.createParser(ObjectReadContext.empty(), source.text())) {
      return new BaselineFile(source, json).document();
    } catch (JacksonException e) {
      throw new BadInputException(
          place(source, e.getLocation()), "not a baseline: " + e.getOriginalMessage() + REMEDY);
    }
  }

  private Baseline document() {
    var entries = new LinkedHashMap<Baseline.Entry, Location>();
    boolean versioned = false;
    next(JsonToken.START_OBJECT, "{");
    while (json.nextToken() == JsonToken.PROPERTY_NAME) {
      switch (json.currentName()) {
        case VERSION_KEY -> {
          next(JsonToken.VALUE_NUMBER_INT, "a version number");
          if (!json.getString().equals(String.valueOf(VERSION))) {
            throw error(
                "it has version "
                    + json.getString()
                    + ", and this proviso reads version "
                    + VERSION);
          }
          versioned = true;
        }
        case "findings" ->
            each(
                JsonToken.START_OBJECT,
                "a finding",
                () -> {
                  Location start = here();
                  entries.put(entry(), start);
                });
        default -> throw error("unknown key " + json.currentName());
      }
    }
    if (!versioned || json.nextToken() != null) {
      throw error(versioned ? "there is text after its end" : "it has no key " + VERSION_KEY);
    }
    return new Baseline(entries);
  }

  private Baseline.Entry entry() {
    String clause = "";
    String at = "";
    String digest = "";
    while (json.nextToken() == JsonToken.PROPERTY_NAME) {
      switch (json.currentName()) {
        case "clause" -> clause = Names.key(string());
        case "at" -> at = string();
        case "values" -> each(JsonToken.VALUE_STRING, "a string", json::skipChildren);
        case "digest" -> digest = string();
        default -> throw error("unknown key " + json.currentName());
      }
    }
    if (clause.isEmpty()) {
      throw error("a finding names no clause");
    }
    return new Baseline.Entry(clause, at, digest);
  }

  private void each(JsonToken start, String what, Runnable item) {
    next(JsonToken.START_ARRAY, "a list");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (json.currentToken() != start) {
        throw error("expected " + what);
      }
      item.run();
    }
  }

  private String string() {
    next(JsonToken.VALUE_STRING, "a string");
    return json.getString();
  }

  private void next(JsonToken token, String what) {
    if (json.nextToken() != token) {
      throw error("expected " + what);
    }
  }

  private BadInputException error(String problem) {
    return new BadInputException(here(), "not a usable baseline: " + problem + REMEDY);
  }

  private Location here() {
    return place(source, json.currentTokenLocation());
  }

  private static Location place(Source source, @Nullable TokenStreamLocation at) {
    return at == null
        ? new Location(source.name(), 1, 1)
        : new Location(source.name(), Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
  }
}

package dev.proviso.report.sarif;

import dev.proviso.aadl.source.Location;
import dev.proviso.report.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** The pieces that a SARIF log is made of: messages, and places in the repository. */
final class SarifWriter {
  private final JsonGenerator json;
  private final Path repository;
  private final Map<String, Optional<URI>> uris = new HashMap<>();

  /** Paths are relative to the Git repository that holds this file, else to the working folder. */
  SarifWriter(JsonGenerator json, Location inModel) {
    this.json = json;
    Path folder = onDisk(inModel.file()).orElse(null);
    while (folder != null && !Files.exists(folder.resolve(".git"))) {
      folder = folder.getParent();
    }
    this.repository = folder == null ? real(Path.of("")) : folder;
  }

  /** False for a built-in contract, or for text from the command line. */
  boolean isFile(Location location) {
    return uri(location).isPresent();
  }

  /** A named object, or with no name an item of the open array. */
  void object(String name, Runnable fields) {
    if (!name.isEmpty()) {
      json.writeName(name);
    }
    json.writeStartObject();
    fields.run();
    json.writeEndObject();
  }

  void array(String name, Runnable items) {
    json.writeArrayPropertyStart(name);
    items.run();
    json.writeEndArray();
  }

  /** SARIF reads braces as placeholders, and brackets before a parenthesis as a link. */
  void message(String name, String text) {
    String safe = Printable.of(text).replace("{", "{{").replace("}", "}}");
    String unlinked =
        safe.contains("](")
            ? safe.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
            : safe;
    object(name, () -> json.writeStringProperty("text", unlinked));
  }

  /** Writes nothing unless the location is in a file. */
  void physicalLocation(Location location) {
    uri(location)
        .ifPresent(
            uri ->
                object(
                    "physicalLocation",
                    () -> {
                      object(
                          "artifactLocation",
                          () -> {
                            // In a relative reference, a colon could pass for the end of a scheme.
                            String text = uri.toASCIIString();
                            json.writeStringProperty(
                                "uri", uri.isAbsolute() ? text : text.replace(":", "%3A"));
                            if (!uri.isAbsolute()) {
                              json.writeStringProperty("uriBaseId", "%SRCROOT%");
                            }
                          });
                      object(
                          "region",
                          () -> {
                            json.writeNumberProperty("startLine", Math.max(1, location.line()));
                            json.writeNumberProperty("startColumn", Math.max(1, location.column()));
                          });
                    }));
  }

  private Optional<URI> uri(Location location) {
    return uris.computeIfAbsent(
        location.file(),
        name -> onDisk(name).map(file -> repository.toUri().relativize(file.toUri())));
  }

  private static Optional<Path> onDisk(String name) {
    try {
      return Optional.of(Path.of(name)).filter(Files::isRegularFile).map(SarifWriter::real);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

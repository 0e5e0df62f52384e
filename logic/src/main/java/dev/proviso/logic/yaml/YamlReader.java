package dev.proviso.logic.yaml;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.syntax.FormulaText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads the documents of a YAML file, and words its syntax errors for people who write formulas.
 */
public final class YamlReader {
  static final int MAX_CHARACTERS = 8_000_000;
  static final int MAX_DEPTH = 50;
  static final int MAX_ALIASES = 1000;
  public static final String QUOTING_HINT =
      "put the formula in quotes, or on its own lines after >";

  /** In an indentation or after a key, as text copied from a web page has it. */
  private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[ -]*+([\\w.-]++:)?\u00a0");

  private YamlReader() {}

  /** The documents that are not empty. */
  public static List<Yaml> read(Source source) {
    var start = new Location(source.name(), 1, 1);
    if (source.text().length() > MAX_CHARACTERS) {
      throw new BadInputException(
          start, "the file has more than " + MAX_CHARACTERS + " characters");
    }
    var settings =
        LoadSettings.builder()
            .setCodePointLimit(MAX_CHARACTERS)
            .setMaxAliasesForCollections(MAX_ALIASES)
            // The reader copies its buffer at each refill, which is quadratic in a long scalar.
            .setBufferSize(source.text().length() + 1)
            .build();
    try {
      var composer = new Composer(settings, new ShallowParser(settings, source));
      var documents = new ArrayList<Yaml>();
      int[] points = source.text().codePoints().toArray();
      int[] surrogates =
          IntStream.range(0, points.length)
              .filter(i -> !Character.isBmpCodePoint(points[i]))
              .toArray();
      composer.forEachRemaining(node -> documents.add(new Yaml(source, surrogates, node)));
      return documents.stream().filter(document -> !document.isEmpty()).toList();
    } catch (MarkedYamlEngineException e) {
      Location at = location(source, e.getProblemMark());
      throw new BadInputException(at, "not valid YAML: " + e.getProblem() + hint(source, e, at));
    } catch (ReaderException e) {
      throw new BadInputException(
          FormulaText.advance(start, source.text(), 0, e.getPosition()),
          "not valid YAML: a control character; is the file saved as UTF-8?");
    } catch (YamlEngineException e) {
      throw new BadInputException(start, "not valid YAML: " + e.getMessage());
    }
  }

  static Location location(Source source, Optional<Mark> mark) {
    return new Location(
        source.name(),
        mark.map(Mark::getLine).orElse(0) + 1,
        mark.map(Mark::getColumn).orElse(0) + 1);
  }

  private static String hint(Source source, MarkedYamlEngineException e, Location at) {
    String line = source.text().lines().skip(at.line() - 1L).findFirst().orElse("");
    if (line.matches(" *\t.*")) {
      return "; indent with spaces, not tabs";
    } else if (source.text().lines().limit(at.line()).anyMatch(NO_BREAK_SPACE.asPredicate())) {
      return "; a no-break space (U+00A0) stands on or above this line, where YAML needs a plain one";
    } else if (e.getProblem().contains("mapping values are not allowed")) {
      return "; a value that contains \": \" needs quoting: " + QUOTING_HINT;
    }
    return line.matches("[^:]*:\\s+[!\\[*&%\"'].*")
        ? "; if this is a formula, " + QUOTING_HINT
        : "";
  }

  /** Stops deep nesting before the composer, which recurses, runs out of stack. */
  private static final class ShallowParser extends ParserImpl {
    private final Source source;
    private int depth;

    ShallowParser(LoadSettings settings, Source source) {
      super(settings, new StreamReader(settings, source.text()));
      this.source = source;
    }

    @Override
    public Event next() {
      Event event = super.next();
      if (event instanceof CollectionEndEvent) {
        depth--;
      } else if (event instanceof CollectionStartEvent && ++depth > MAX_DEPTH) {
        throw new BadInputException(
            location(source, event.getStartMark()),
            "nested more than " + MAX_DEPTH + " levels deep");
      }
      return event;
    }
  }
}

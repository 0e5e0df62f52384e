package dev.proviso.logic.yaml;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A YAML node. Each way to read it fails with a located error if it has another shape. */
public final class Yaml {
  private static final Pattern TAG = Pattern.compile("(&\\S+\\s+)?!");

  private final Source source;
  private final int[] surrogates;
  private final Node node;

  /** A key and its value. */
  public record Entry(Yaml key, Yaml value) {
    public String name() {
      return key.text();
    }
  }

  /**
   * {@code surrogates}: the code point indices, in order, of the characters that take two chars.
   */
  Yaml(Source source, int[] surrogates, Node node) {
    this.surrogates = surrogates;
    this.source = source;
    this.node = node;
  }

  public Location location() {
    return YamlReader.location(source, node.getStartMark());
  }

  public BadInputException error(String message) {
    return new BadInputException(location(), message);
  }

  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  /** Nothing was written, or {@code null}. */
  public boolean isEmpty() {
    return node.getTag().equals(Tag.NULL);
  }

  public String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw error(
          "expected a single value, not a "
              + (isList() ? "list" : "mapping")
              + "; if this is text or a formula, put it in quotes");
    }
    // YAML takes a leading !word for a tag and drops it, which would turn a claim around.
    if (TAG.matcher(source.text())
        .region(offset(node.getStartMark()), offset(node.getEndMark()))
        .lookingAt()) {
      throw error("YAML reads a leading ! as a tag; " + YamlReader.QUOTING_HINT);
    }
    return scalar.getValue();
  }

  public boolean bool() {
    return switch (Names.key(text())) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error("expected true or false, not '" + text() + "'");
    };
  }

  /** A single value counts as a list of one, and nothing as an empty list. */
  public List<Yaml> list() {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue().stream().map(item -> new Yaml(source, surrogates, item)).toList();
    }
    return isEmpty() ? List.of() : List.of(this);
  }

  /** A mapping whose keys the user chooses. Keys may not repeat, whatever their case. */
  public List<Entry> entries() {
    return List.copyOf(entriesByKey(new IdentityHashMap<>()).values());
  }

  /** A mapping that may have only these keys. */
  public YamlFields fields(String... known) {
    return new YamlFields(this, List.of(known));
  }

  /** {@code merged} keeps each mapping to one visit, however its anchors refer to each other. */
  private Map<String, Entry> entriesByKey(Map<Node, Map<String, Entry>> merged) {
    var entries = new LinkedHashMap<String, Entry>();
    Map<String, Entry> known = merged.putIfAbsent(node, entries);
    if (known != null || isEmpty()) {
      return known == null ? entries : known;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw error("expected \"key: value\" lines, not a " + (isList() ? "list" : "single value"));
    }
    var bases = new ArrayList<Yaml>();
    for (NodeTuple tuple : mapping.getValue()) {
      var entry =
          new Entry(
              new Yaml(source, surrogates, tuple.getKeyNode()),
              new Yaml(source, surrogates, tuple.getValueNode()));
      if (entry.name().equals("<<")) {
        bases.addAll(entry.value().list());
        continue;
      }
      Entry first = entries.putIfAbsent(Names.key(entry.name()), entry);
      if (first != null) {
        throw entry
            .key()
            .error(
                "the key %s is repeated; it is also on line %d"
                    .formatted(entry.name(), first.key().location().line()));
      }
    }
    bases.forEach(base -> base.entriesByKey(merged).forEach(entries::putIfAbsent));
    return entries;
  }

  /** The text, with the way back to each character's place in the file. */
  public FormulaText located() {
    String text = text();
    return new FormulaText(text, offset -> locate(text, offset));
  }

  public Span span() {
    return new Span(located(), 0, text().length());
  }

  public Syntax formula() {
    if (isEmpty()) {
      throw error("expected a formula");
    }
    return FormulaParser.parse(located());
  }

  /** Folding and quoting change only blanks and escapes, so the other characters line up. */
  private Location locate(String text, int offset) {
    String raw = raw();
    ScalarStyle style = ((ScalarNode) node).getScalarStyle();
    int next =
        switch (style) {
          case LITERAL, FOLDED -> raw.indexOf('\n') + 1;
          case SINGLE_QUOTED, DOUBLE_QUOTED -> 1;
          default -> 0;
        };
    int found = next;
    for (int i = 0; i <= offset && i < text.length(); i++) {
      int match = Character.isWhitespace(text.charAt(i)) ? -1 : raw.indexOf(text.charAt(i), next);
      if (match >= 0) {
        found = match;
        next = match + 1;
      }
    }
    return FormulaText.advance(location(), raw, 0, found);
  }

  private String raw() {
    return source.text().substring(offset(node.getStartMark()), offset(node.getEndMark()));
  }

  /** Marks count code points. */
  private int offset(Optional<Mark> mark) {
    int index = mark.map(Mark::getIndex).orElse(0);
    int found = Arrays.binarySearch(surrogates, index);
    return index + (found < 0 ? -found - 1 : found);
  }
}

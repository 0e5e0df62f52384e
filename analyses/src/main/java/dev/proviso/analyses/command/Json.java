package dev.proviso.analyses.command;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.GiveUp;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/**
 * A part of a JSON document. Asked for something that it is not, it throws {@link GiveUp} with its
 * place in the document.
 */
public final class Json {
  /** No property needs more, and a huge exponent would take for ever to expand. */
  private static final int MAX_EXPONENT = 400;

  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private final String place;
  private final @Nullable Object content;

  private Json(String place, @Nullable Object content) {
    this.place = place;
    this.content = content;
  }

  public static String write(Consumer<JsonGenerator> document) {
    var text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      document.accept(json);
    }
    return text.toString();
  }

  public static Json parse(String text) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      if (parser.nextToken() == null) {
        throw new GiveUp("its answer is empty");
      }
      Object content = read(parser);
      if (parser.nextToken() != null) {
        throw new GiveUp("its answer has more than one JSON document");
      }
      return new Json("", content);
    } catch (JacksonException problem) {
      TokenStreamLocation at = problem.getLocation();
      throw new GiveUp(
          "its answer is not JSON"
              + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
              + ": "
              + problem.getOriginalMessage().replaceAll(" \\(start marker.*|: enable `.*", ""));
    }
  }

  private static @Nullable Object read(JsonParser parser) {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        for (String name; (name = parser.nextName()) != null; ) {
          parser.nextToken();
          fields.put(name, read(parser));
        }
        return fields;
      }
      case START_ARRAY -> {
        var items = new ArrayList<@Nullable Object>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        return items;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
        return parser.getDecimalValue();
      }
      case VALUE_TRUE, VALUE_FALSE -> {
        return parser.getBooleanValue();
      }
      default -> {
        return parser.currentToken() == JsonToken.VALUE_STRING ? parser.getString() : null;
      }
    }
  }

  public Map<String, Json> fields() {
    var fields = new LinkedHashMap<String, Json>();
    Map<?, ?> map = as(Map.class, "an object");
    map.forEach(
        (name, value) ->
            fields.put(
                (String) name, new Json((place.isEmpty() ? "" : place + ".") + name, value)));
    return fields;
  }

  /** The fields, which must be among these. */
  Map<String, Json> fields(List<String> known) {
    Map<String, Json> fields = fields();
    for (String name : fields.keySet()) {
      if (!known.contains(name)) {
        String hint = Names.didYouMean(name, known);
        throw error(
            "has the unknown key "
                + name
                + (hint.isEmpty() ? "; the keys are " + String.join(", ", known) : hint));
      }
    }
    return fields;
  }

  public Json field(String name) {
    Json field = fields().get(name);
    if (field == null) {
      throw error("lacks the key " + name);
    }
    return field;
  }

  public List<Json> items() {
    List<?> list = as(List.class, "a list");
    return IntStream.range(0, list.size())
        .mapToObj(i -> new Json(place + "[" + i + "]", list.get(i)))
        .toList();
  }

  public String text() {
    return as(String.class, "a string");
  }

  Rational number(String expected) {
    BigDecimal number = as(BigDecimal.class, expected);
    if (Math.abs((long) number.scale()) > MAX_EXPONENT) {
      throw error("is too large or too small");
    }
    return Decimals.exact(number);
  }

  <T> T as(Class<T> kind, String expected) {
    if (!kind.isInstance(content)) {
      throw error("must be " + expected);
    }
    return kind.cast(requireNonNull(content));
  }

  GiveUp error(String problem) {
    return new GiveUp(
        place.isEmpty() ? "its answer " + problem : "in its answer, " + place + " " + problem);
  }
}

package dev.proviso.enforcer;

import dev.proviso.aadl.source.Names;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * One line of input, read as far as it can be. A state that is whole is kept even where the rest is
 * not, since its fallback is better than a blind one.
 */
final class Request {
  /** Python writes NaN, which is not JSON. Reading it gives a better reason. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          .build();

  /** Stands for a value that no variable can have. */
  private static final Object UNUSABLE = new Object();

  private @Nullable Object id;
  private @Nullable Map<String, Object> state;
  private @Nullable Map<String, Object> action;
  private @Nullable String problem;

  Request(Lines.Line line) {
    if (line.tooLong()) {
      problem = "the line is longer than " + Lines.MAX_BYTES + " bytes";
      return;
    }
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), line.text())) {
      read(json);
    } catch (MalformedException e) {
      problem = e.reason();
    } catch (JacksonException e) {
      int column = e.getLocation() == null ? -1 : e.getLocation().getColumnNr();
      problem = "the line is not valid JSON" + (column > 0 ? ", at column " + column : "");
    }
  }

  /** A string, a number or null, to be sent back. */
  @Nullable Object id() {
    return id;
  }

  Map<String, Object> state() throws MalformedException {
    if (state == null) {
      throw new MalformedException(problem == null ? "the line has no state" : problem);
    }
    return state;
  }

  Map<String, Object> action() throws MalformedException {
    if (problem != null || action == null) {
      throw new MalformedException(problem == null ? "the line has no action" : problem);
    }
    return action;
  }

  private void read(JsonParser json) throws MalformedException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw new MalformedException("the line is not a JSON object");
    }
    var seen = new HashSet<String>();
    for (String name = json.nextName(); name != null; name = json.nextName()) {
      String key = Names.key(name);
      json.nextToken();
      switch (key) {
        case "id" -> {
          Object value = value(json);
          id = value instanceof String || value instanceof BigDecimal ? value : null;
        }
        case "state" -> {
          // Of two states, neither can be believed.
          state = null;
          state = variables(json, key, seen);
        }
        case "action" -> readAction(json, seen);
        default -> json.skipChildren();
      }
    }
    if (json.nextToken() != null) {
      state = null;
      throw new MalformedException("the line holds more than one JSON value");
    }
  }

  /** The state may still follow. */
  private void readAction(JsonParser json, Set<String> seen) {
    try {
      action = variables(json, "action", seen);
    } catch (MalformedException e) {
      problem = e.reason();
    }
  }

  /** Leaves the parser at the end of the value, also where it is malformed. */
  private static Map<String, Object> variables(JsonParser json, String part, Set<String> seen)
      throws MalformedException {
    boolean repeated = !seen.add(part);
    if (repeated || json.currentToken() != JsonToken.START_OBJECT) {
      json.skipChildren();
      throw new MalformedException(
          "the " + part + (repeated ? " is given twice" : " is not a JSON object"));
    }
    var values = new HashMap<String, Object>();
    for (String name = json.nextName(); name != null; name = json.nextName()) {
      json.nextToken();
      repeated |= values.put(name, value(json)) != null;
    }
    if (repeated) {
      throw new MalformedException("the " + part + " has a key twice");
    }
    return values;
  }

  private static Object value(JsonParser json) {
    JsonToken token = json.currentToken();
    if (token == JsonToken.VALUE_STRING) {
      return json.getString();
    } else if (token.isBoolean()) {
      return json.getBooleanValue();
    } else if (!token.isNumeric()) {
      json.skipChildren();
      return UNUSABLE;
    }
    try {
      return new BigDecimal(json.getString());
    } catch (NumberFormatException notFinite) {
      return Double.NaN;
    }
  }
}

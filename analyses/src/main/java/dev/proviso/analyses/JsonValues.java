package dev.proviso.analyses;

import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.model.Value;
import java.util.TreeMap;
import org.sosy_lab.common.rationals.Rational;
import tools.jackson.core.JsonGenerator;

/** Writes property values as JSON, for reports and for users' commands. */
public final class JsonValues {
  private JsonValues() {}

  /**
   * Numbers are in base units, so times are picoseconds. References are paths, literals are in
   * lower case, and a range is an object with {@code min} and {@code max}.
   */
  public static void write(JsonGenerator json, Value value) {
    if (value instanceof Value.Ref ref) {
      json.writeString(ref.element().path());
    } else if (value instanceof Value.Num number) {
      write(json, number.value());
    } else if (value instanceof Value.Bool bool) {
      json.writeBoolean(bool.value());
    } else if (value instanceof Value.Text text) {
      json.writeString(text.value());
    } else if (value instanceof Value.Literal literal) {
      json.writeString(literal.name());
    } else if (value instanceof Value.Range range) {
      json.writeStartObject();
      write(json.writeName("min"), range.min());
      write(json.writeName("max"), range.max());
      json.writeEndObject();
    } else if (value instanceof Value.Items list) {
      json.writeStartArray();
      list.items().forEach(item -> write(json, item));
      json.writeEndArray();
    } else {
      json.writeStartObject();
      new TreeMap<>(((Value.Fields) value).fields())
          .forEach((name, field) -> write(json.writeName(name), field));
      json.writeEndObject();
    }
  }

  private static void write(JsonGenerator json, Rational number) {
    if (number.isIntegral()) {
      json.writeNumber(number.getNum());
    } else {
      json.writeNumber(Decimals.of(number));
    }
  }
}

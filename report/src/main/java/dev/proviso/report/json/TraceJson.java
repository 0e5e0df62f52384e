package dev.proviso.report.json;

import dev.proviso.report.JsonOutput;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Times;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import java.io.IOException;
import java.io.Writer;
import tools.jackson.core.JsonGenerator;

/** A trace as JSON, written as it is played. */
public final class TraceJson implements TraceListener {
  private final JsonGenerator json;

  private TraceJson(JsonGenerator json) {
    this.json = json;
  }

  public static void write(Writer out, Trace trace) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeStringProperty("source", trace.describe());
          json.writeArrayPropertyStart("events");
          trace.play(new TraceJson(json));
          json.writeEndObject();
        });
  }

  @Override
  public Channel channel(String name) {
    return (time, value, place) -> {
      json.writeStartObject();
      writeTime("time", time);
      json.writeStringProperty("event", name);
      if (!Double.isNaN(value)) {
        json.writeNumberProperty("value", value);
      }
      json.writeEndObject();
    };
  }

  @Override
  public void end(long time) {
    json.writeEndArray();
    writeTime("end", time);
  }

  private void writeTime(String name, long time) {
    json.writeName(name);
    json.writeNumber(Times.appendSeconds(new StringBuilder(), time).toString());
  }
}

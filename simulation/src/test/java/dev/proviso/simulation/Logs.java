package dev.proviso.simulation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.proviso.simulation.log.Log;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.trace.Times;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Formulas on logs, with no model. */
final class Logs {
  static final Workspace NO_MODEL = Workspace.open(Inputs.of());
  static final long MS = Times.SECOND / 1000;

  private Logs() {}

  /** The logs are named log1, log2 and so on. */
  static List<Log> of(String... texts) {
    return IntStream.range(0, texts.length)
        .mapToObj(
            i ->
                new Log(
                    "log" + (i + 1),
                    false,
                    () -> new ByteArrayInputStream(texts[i].getBytes(StandardCharsets.UTF_8))))
        .toList();
  }

  /** A log from words such as {@code a@3}, whose times are in milliseconds. */
  static String csv(String events) {
    return Splitter.on(' ')
        .splitToStream(events)
        .map(word -> word.replaceFirst("(.*)@([\\d.]+)=?(.*)", "$2,$1,$3\n"))
        .collect(joining("", "time (ms),event,value\n", ""));
  }

  static String decide(String formula, long skew, String... texts) {
    return Rig.told(Rig.decide(NO_MODEL, formula, new LogChecker(of(texts), skew, Audience.NONE)));
  }
}

package dev.proviso.enforcer;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.enforcer.Signal;
import dev.proviso.logic.type.Type;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;

/** Filters JSON lines through an enforcer: one flushed line out for each line in, in order. */
public final class CommandStream {
  private static final int WARM_UP_LINES = 4000;
  private static final Duration WARM_UP_LIMIT = Duration.ofMillis(250);

  private final Enforcer enforcer;

  /**
   * How long to wait.
   *
   * @param deadline from reading a line to its decision
   * @param watchdog from an answer to the next line; after that the fallback is sent unasked, and
   *     the action of the line that then comes is dropped
   */
  public record Timing(Duration deadline, Optional<Duration> watchdog) {}

  public CommandStream(Enforcer enforcer) {
    this.enforcer = enforcer;
  }

  /** Decides made-up lines, so that the first real ones do not wait for classes to load. */
  public void warmUp() throws IOException {
    var random = new Random(0);
    var timing = new Timing(Duration.ofDays(1), Optional.empty());
    var outbox = new Outbox(Writer.nullWriter(), enforcer, timing);
    long end = System.nanoTime() + WARM_UP_LIMIT.toNanos();
    for (int i = 0; i < WARM_UP_LINES && (i == 0 || System.nanoTime() - end < 0); i++) {
      String text =
          "{\"id\":%d,\"state\":%s,\"action\":%s%s"
              .formatted(
                  i,
                  madeUp(enforcer.description().state(), random),
                  madeUp(enforcer.description().action(), random),
                  i % 100 == 0 ? "" : "}");
      answer(new Lines.Line(text, false), outbox);
    }
  }

  /** Runs until the input ends, and gives the number of rulings of each kind. */
  public Map<Ruling.Kind, Long> filter(InputStream in, Writer out, Timing timing)
      throws IOException {
    var outbox = new Outbox(out, enforcer, timing);
    var watcher = new Thread(outbox::watch, "proviso-deadline");
    watcher.setDaemon(true);
    watcher.start();
    try {
      var lines = new Lines(in);
      for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
        answer(line, outbox);
      }
      return outbox.close();
    } finally {
      outbox.close();
      LockSupport.unpark(watcher);
    }
  }

  private void answer(Lines.Line line, Outbox outbox) throws IOException {
    boolean awaited = outbox.open();
    var request = new Request(line);
    outbox.identify(request.id());
    outbox.answer(
        awaited
            ? decide(request, outbox)
            : enforcer.blind(Ruling.Kind.LATE, "the line came after the watchdog had answered"));
  }

  private Ruling decide(Request request, Outbox outbox) {
    Assessment assessment = null;
    try {
      assessment = enforcer.assess(request.state());
      outbox.prepare(assessment);
      return assessment.judge(request.action());
    } catch (MalformedException e) {
      return assessment == null
          ? enforcer.blind(Ruling.Kind.MALFORMED, e.reason())
          : assessment.fallback(Ruling.Kind.MALFORMED, e.reason());
    }
  }

  private static String madeUp(List<Signal> signals, Random random) {
    var json = new StringJoiner(",", "{", "}");
    for (Signal signal : signals) {
      List<Value> choices = Port.choicesOf(signal);
      Object value =
          signal.sort().type().equals(Type.INT)
              ? Integer.toString(random.nextInt(10))
              : Double.toString(random.nextGaussian() * (1 << random.nextInt(6)));
      if (!choices.isEmpty()) {
        value =
            choices.get(random.nextInt(choices.size())) instanceof Value.Literal literal
                ? '"' + literal.name() + '"'
                : Boolean.toString(random.nextBoolean());
      }
      json.add('"' + signal.name() + "\":" + value);
    }
    return json.toString();
  }
}

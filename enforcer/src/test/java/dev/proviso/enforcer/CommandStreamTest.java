package dev.proviso.enforcer;

import static dev.proviso.enforcer.Plant.contract;
import static dev.proviso.enforcer.Plant.point;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CommandStreamTest {
  private static final String GOOD = "{\"state\":{\"x\":4},\"action\":{\"u\":1}}";
  private static final CommandStream.Timing PATIENT =
      new CommandStream.Timing(Duration.ofHours(1), Optional.empty());

  private Enforcer enforcer;

  /** The fallback is -x, and 7 with no state. */
  @BeforeAll
  void prove(@TempDir Path folder) throws Exception {
    String homing = point("p", "fallback: {u: -x}", "last-resort: {u: 7}");
    enforcer = Plant.of(folder, contract(homing)).enforcer();
  }

  private List<String> filter(InputStream in, CommandStream.Timing timing) throws IOException {
    var out = new StringWriter();
    new CommandStream(enforcer).filter(in, out, timing);
    return out.toString().lines().toList();
  }

  private List<String> filter(String input) throws IOException {
    return filter(bytes(input), PATIENT);
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void eachLineGetsOneAnswerInOrder() throws IOException {
    String first =
        "\uFEFF{\"id\":\"a\\n\\\"\",\"t\":[1],\"state\":{\"X\":4,\"z\":{}},\"action\":{\"u\":1.50}}";
    assertThat(filter(first + "\r\n\n{\"action\":{\"u\":7},\"state\":{\"x\":4},\"id\":12}"))
        .containsExactly(
            """
            {"line":1,"id":"a\\n\\"","decision":"passed","action":{"u":1.50},"proved":true}\
            """,
            """
            {"line":2,"decision":"malformed","action":{"u":7},"proved":false,\
            "reason":"the line is not a JSON object"}\
            """,
            """
            {"line":3,"id":12,"decision":"replaced","action":{"u":-4},"proved":true,\
            "reason":"not allowed by p of app.t"}\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          {"state":{"x":4},"action":{"u":NaN}};                        -4; not a finite number
          {"state":{"x":4},"action":{"u":-Infinity}};                  -4; not a finite number
          {"state":{"x":4},"action":{"u":1e-999999999}};               -4; exponent beyond 400
          {"state":{"x":4},"action":{"u":0e999999999}};                -4; exponent beyond 400
          {"state":{"x":4},"action":{"u":1e99999999999999999999}};     -4; not a finite number
          {"state":{"x":4},"action":{"u":"1"}};                        -4; u is not a number
          {"state":{"x":4},"action":{"u":null}};                       -4; u is not a number
          {"state":{"x":4},"action":{"u":[1]}};                        -4; u is not a number
          {"state":{"x":4},"action":{"u":99,"u":1}};                   -4; a key twice
          {"state":{"x":4},"action":{"u":1,"U":1}};                    -4; given twice
          {"state":{"x":4},"action":{"u":1,"x":0}};                    -4; an action has no x
          {"state":{"x":4},"action":{"u":99},"action":{"u":1}};        -4; given twice
          {"state":{"x":4},"action":{}};                               -4; u is missing
          {"state":{"x":4}};                                           -4; no action
          {"state":{"x":4},"action":{"u":1};                           -4; not valid JSON
          {"action":[1],"state":{"x":4}};                              -4; not a JSON object
          {"state":{"x":4},"action":{"u":1},"state":{"x":0}};           7; given twice
          {"state":{"x":4,"x":0},"action":{"u":1}};                     7; a key twice
          {"state":{"x":4},"action":{"u":1}} {};                        7; more than one
          {"state":{"x":1e999999999},"action":{"u":1}};                 7; exponent beyond 400
          {"state":{"x":4;                                              7; not valid JSON
          {"action":{"u":1}};                                           7; no state
          [];                                                           7; not a JSON object
          """)
  void aMalformedLineGetsTheBestFallbackThatItAllows(String line, int sent, String reason)
      throws IOException {
    List<String> answers = filter(line + "\n" + GOOD);
    assertThat(answers).hasSize(2);
    assertThat(answers.get(0)).contains("\"malformed\",\"action\":{\"u\":" + sent + "}", reason);
    assertThat(answers.get(1)).contains("passed");
  }

  @Test
  void theLimitOfALineIsExactHoweverItsBytesArrive() throws IOException {
    String longest = GOOD + " ".repeat(Lines.MAX_BYTES - GOOD.length());
    String input =
        String.join("\n", longest, longest + " ", " ".repeat(300_000) + GOOD, GOOD, longest + " ");
    for (int chunk : List.of(1, 1000, 65_537, 1 << 20)) {
      var trickle =
          new FilterInputStream(bytes(input)) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
              return super.read(buffer, offset, Math.min(length, chunk));
            }
          };
      assertThat(filter(trickle, PATIENT))
          .map(answer -> answer.contains("passed") ? "passed" : answer.replaceAll(".*line is ", ""))
          .map(answer -> answer.substring(0, 6))
          .containsExactly("passed", "longer", "longer", "passed", "longer");
    }
  }

  @Test
  void damagedLinesNeverBreakTheStream() throws IOException {
    var random = new Random(5);
    var input = new StringBuilder("{\"z\":" + "[".repeat(60_000) + "\n");
    String noise = "{}[]\":,.-e0189 \\uxN\u0000\u00e9";
    for (int i = 1; i < 5000; i++) {
      var line = new StringBuilder(GOOD);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(line.length());
        line.replace(at, at + random.nextInt(2), "" + noise.charAt(random.nextInt(noise.length())));
      }
      input.append(line).append('\n');
    }
    List<String> answers = filter(input.toString());
    assertThat(answers).hasSize(5000).allMatch(answer -> answer.contains("\"action\":{\"u\":"));
    assertThat(answers.get(4999)).startsWith("{\"line\":5000,");
  }

  @Test
  void theFallbackLeavesAtTheDeadlineAndTheLateAnswerIsDropped() throws Exception {
    var sent = new Flushed();
    var timing = new CommandStream.Timing(Duration.ofMillis(1), Optional.empty());
    var outbox = new Outbox(sent, enforcer, timing);
    outbox.open();
    outbox.prepare(enforcer.assess(Map.of("x", 4)));
    new Thread(outbox::watch).start();
    assertThat(sent.next()).startsWith("{\"line\":1,\"decision\":\"late\",\"action\":{\"u\":-4}");
    outbox.answer(enforcer.decide(Map.of("x", 4), Map.of("u", 1)));
    assertThat(outbox.close()).isEqualTo(Map.of(Ruling.Kind.LATE, 1L));
  }

  @Test
  void withNoTimeToDecideEachLineStillGetsOneAnswer() throws IOException {
    var hasty = new CommandStream.Timing(Duration.ofNanos(1), Optional.empty());
    List<String> answers = filter(bytes((GOOD + "\n").repeat(2000)), hasty);
    assertThat(answers).hasSize(2000);
    for (int i = 0; i < answers.size(); i++) {
      assertThat(answers.get(i)).startsWith("{\"line\":" + (i + 1) + ",\"decision\":\"late\"");
    }
  }

  @Test
  void theWatchdogAnswersSilenceAndDropsTheLineThatEndsIt() throws Exception {
    var sent = new Flushed();
    var timing = new CommandStream.Timing(Duration.ofHours(1), Optional.of(Duration.ofMillis(20)));
    var controller = new PipedOutputStream();
    var in = new PipedInputStream(controller);
    var run = new FutureTask<>(() -> new CommandStream(enforcer).filter(in, sent, timing));
    new Thread(run).start();
    byte[] line = (GOOD + "\n").getBytes(StandardCharsets.UTF_8);
    controller.write(line);
    controller.flush();
    assertThat(sent.next()).contains("passed");
    assertThat(sent.next()).startsWith("{\"line\":null,\"decision\":\"late\",\"action\":{\"u\":7}");
    controller.write(line);
    controller.close();
    assertThat(run.get(1, TimeUnit.MINUTES)).containsEntry(Ruling.Kind.PASSED, 1L);
    assertThat(sent.lines)
        .anyMatch(answer -> answer.startsWith("{\"line\":2,\"decision\":\"late\""));
  }

  @Test
  void anAnswerThatCannotBeWrittenEndsTheStream() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    assertThatThrownBy(() -> new CommandStream(enforcer).filter(bytes(GOOD), closed, PATIENT))
        .isInstanceOf(IOException.class);
  }

  /** Shows only what has been flushed. */
  private static final class Flushed extends StringWriter {
    final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    @Override
    public void flush() {
      lines.add(toString());
      getBuffer().setLength(0);
    }

    String next() throws InterruptedException {
      return requireNonNull(lines.poll(1, TimeUnit.MINUTES));
    }
  }
}

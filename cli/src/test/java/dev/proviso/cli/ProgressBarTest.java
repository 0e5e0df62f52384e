package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private static final String ERASE = "\r\033[K";

  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final AtomicLong clock = new AtomicLong();
  private final ProgressBar bar =
      new ProgressBar(new PrintStream(screen, true, StandardCharsets.UTF_8), clock::get);

  private String shown() {
    return screen.toString(StandardCharsets.UTF_8);
  }

  private void workFor(long millis, String activity) {
    bar.update(activity, 500, 2000);
    clock.addAndGet(millis);
    bar.draw();
  }

  @Test
  void shortWorkShowsNothing() {
    workFor(900, "searching");
    bar.update("searching", 2000, 2000);
    assertThat(shown()).isEmpty();
  }

  @Test
  void longWorkShowsItsShareAndIsErasedAtItsEnd() {
    workFor(3000, "searching");
    bar.update("searching", 2000, 2000);
    assertThat(shown())
        .contains("[#####---------------] 500/2,000  3 s  searching")
        .endsWith(ERASE);
  }

  @Test
  void outputClearsAnUnfinishedBar() throws IOException {
    workFor(3000, "searching");
    bar.before(screen).write("result".getBytes(StandardCharsets.UTF_8));
    bar.draw();
    assertThat(shown()).endsWith(ERASE + "result");
  }

  @Test
  void aNameCannotSteerTheTerminal() {
    workFor(3000, "a\033[2Jb\nc");
    assertThat(shown()).contains("a<U+001B>[2Jb c").doesNotContain("\n");
  }
}

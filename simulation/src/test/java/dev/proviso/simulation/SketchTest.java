package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.sketch.Sketch;
import dev.proviso.simulation.sketch.Sketcher;
import dev.proviso.simulation.trace.Times;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SketchTest {
  @TempDir private Path folder;

  @Test
  void aShortRunIsDrawnExactly() {
    Sketch sketch =
        Sketcher.of(
            new Rig(folder)
                .threads("RMS", job(5, 3, 3), job(10, 5, 5))
                .project("simulation: {for: 15 ms}")
                .simulation());
    assertThat(sketch.whole().lanes().get(1).bars())
        .map(bar -> bar.state() + " " + bar.from() / Logs.MS + "-" + bar.to() / Logs.MS)
        .containsExactly(
            "READY 0-3",
            "READY 5-8",
            "READY 10-13",
            "RUNNING 3-5",
            "RUNNING 8-10",
            "RUNNING 13-14",
            "LATE 10-14");
    assertThat(sketch.closeUp()).isEmpty();
  }

  @Test
  void aLongRunKeepsItsPeakAndACloseUpOfTheViolation() {
    String log =
        IntStream.range(0, 50_000)
            .mapToObj(ms -> ms + ",tick," + (ms == 31_234 ? 99 : ms % 7))
            .collect(joining("\n", "time (ms),event,v\n", ""));
    var sketches = new ArrayList<Sketch>();
    var audience =
        new Audience() {
          @Override
          public Optional<Consumer<Sketch>> gallery() {
            return Optional.of(sketches::add);
          }
        };
    Rig.decide(Logs.NO_MODEL, "AtMost(\"v\", 50)", new LogChecker(Logs.of(log), 0, audience));
    Sketch sketch = sketches.get(0);
    var peak = new Sketch.Point(31_234 * Logs.MS, 99);
    assertThat(sketch.whole().curves().get(0).points()).hasSizeLessThan(2100).contains(peak);
    assertThat(sketch.whole().curves().get(0).limits()).containsExactly(50.0);
    assertThat(sketch.whole().lanes().get(0).bars()).hasSizeLessThan(600);
    assertThat(sketch.firstViolation().orElseThrow().time()).isEqualTo(peak.time());
    Sketch.View close = sketch.closeUp().orElseThrow();
    assertThat(close.to() - close.from()).isLessThan(Times.SECOND);
    assertThat(close.curves().get(0).points()).contains(peak);
  }
}

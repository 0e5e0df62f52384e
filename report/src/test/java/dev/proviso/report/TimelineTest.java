package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.Run;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sosy_lab.common.rationals.Rational;

class TimelineTest {
  private static final Sym.Call ALARM =
      new Sym.Call(
          new RuntimeFunction(
              "test", "Alarm", List.of(), Type.BOOL, Level.STATE, "the alarm rings"),
          List.of());

  @Test
  void aLongRunKeepsItsStartItsEndAndTheStepsWhereTheClaimsFactsComeTrue() {
    Timeline timeline =
        Timeline.of(
            run(1000, OptionalInt.empty(), step -> step == 40 || step == 41 || step == 999));
    assertThat(timeline.rows())
        .extracting(Timeline.Row::when)
        .containsExactly("0 ms", "40 ms", "999 ms");
    assertThat(timeline.rows())
        .extracting(Timeline.Row::comment)
        .containsExactly("", "the alarm rings", "the alarm rings: this breaks the clause");
  }

  @Test
  void aLongRunShowsWhereTheClaimsNumberChanges() {
    var level =
        new Sym.Call(
            new RuntimeFunction("test", "Level", List.of(), Type.INT, Level.STATE, ""), List.of());
    List<Run.Step> steps =
        IntStream.rangeClosed(0, 30)
            .mapToObj(i -> new Run.Fact(level, new Value.Num(Rational.of(i / 10))))
            .map(fact -> new Run.Step(Optional.empty(), Optional.empty(), List.of(fact), List.of()))
            .toList();
    assertThat(
            Timeline.of(new Run(steps, OptionalInt.empty(), List.of(level), List.of(), List.of()))
                .rows())
        .extracting(Timeline.Row::when)
        .containsExactly("step 1", "step 11", "step 21", "step 31");
  }

  @Test
  void anEndlessRunMarksWhereItRepeatsAndNoSingleStep() {
    Timeline timeline = Timeline.of(run(100, OptionalInt.of(30), step -> false));
    assertThat(timeline.rows())
        .filteredOn(row -> row.mark() != Timeline.Mark.NONE)
        .extracting(timeline::describe)
        .containsExactly("30 ms: from here the run repeats for ever");
    assertThat(timeline.ending().orElseThrow()).contains("again as from 30 ms");
  }

  @Test
  void everyStepIsShownOrCountedAndTheTimelineStaysShort() {
    var random = new Random(7);
    for (int round = 0; round < 200; round++) {
      int size = 1 + random.nextInt(round % 2 == 0 ? 30 : 6000);
      int period = 1 + random.nextInt(50);
      OptionalInt loop =
          random.nextBoolean() ? OptionalInt.of(random.nextInt(size)) : OptionalInt.empty();
      List<Timeline.Row> rows = Timeline.of(run(size, loop, step -> step % period == 3)).rows();
      assertThat(rows)
          .hasSizeLessThanOrEqualTo(14)
          .filteredOn(row -> row.mark() != Timeline.Mark.NONE)
          .hasSize(1);
      assertThat(rows.stream().mapToInt(row -> row.omitted() + 1).sum()).isEqualTo(size);
    }
  }

  /** One step in each millisecond. */
  private static Run run(int size, OptionalInt loop, IntPredicate rings) {
    List<Run.Step> steps =
        IntStream.range(0, size)
            .mapToObj(
                i ->
                    new Run.Step(
                        Optional.of(Rational.of(i * 1_000_000_000L)),
                        Optional.empty(),
                        rings.test(i)
                            ? List.of(new Run.Fact(ALARM, new Value.Bool(true)))
                            : List.of(),
                        List.of()))
            .toList();
    return new Run(steps, loop, List.of(ALARM), List.of(), List.of());
  }
}

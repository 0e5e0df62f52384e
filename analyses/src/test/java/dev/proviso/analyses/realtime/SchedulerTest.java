package dev.proviso.analyses.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.analyses.TimeLimit;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerTest {
  private final TimeLimit limit = new TimeLimit(Duration.ofMinutes(5));

  private Scheduler scheduler(boolean byDeadline) {
    return byDeadline ? new EarliestDeadline(limit) : new FixedPriority(limit);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theTestAgreesWithAPlayedSchedule(boolean byDeadline) {
    var random = new Random(1);
    int passed = 0;
    for (int round = 0; round < 2000; round++) {
      List<Task> tasks =
          Stream.generate(() -> Ticking.randomTask(random, 0.4)).limit(2 + round % 4).toList();
      boolean expected = Ticking.onTime(tasks, byDeadline);
      assertThat(scheduler(byDeadline).meetsDeadlines(tasks)).as("%s", tasks).isEqualTo(expected);
      passed += expected ? 1 : 0;
    }
    assertThat(passed).isBetween(300, 1700);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aResponseTimeIsTheWorstOverAllReleaseTimes(boolean byDeadline) {
    var random = new Random(2);
    for (int found = 0; found < 40; ) {
      List<Task> tasks = Stream.generate(() -> Ticking.randomTask(random, 0.5)).limit(3).toList();
      if (Ticking.onTime(tasks, byDeadline)) {
        found++;
        List<OptionalLong> responses = scheduler(byDeadline).responseTimes(tasks);
        for (int i = 0; i < tasks.size(); i++) {
          assertThat(responses.get(i))
              .as("task %d of %s", i, tasks)
              .hasValue(Ticking.worstResponse(tasks, byDeadline, i));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void withOffsetsTheResponsesAreThoseOfAPlayedSchedule(boolean byDeadline) {
    var random = new Random(9);
    var staggered = new Staggered(scheduler(byDeadline), limit);
    int savedByOffsets = 0;
    for (int round = 0; round < 1500; round++) {
      List<Task> tasks =
          Stream.generate(() -> Ticking.randomTask(random, 0.4))
              .limit(3)
              .map(
                  t ->
                      new Task(
                          t.period(), t.deadline(), t.demand(), t.rank(), 1 + random.nextLong(25)))
              .toList();
      boolean expected = !Scheduler.overloads(tasks) && Ticking.onTime(tasks, byDeadline);
      assertThat(staggered.meetsDeadlines(tasks)).as("%s", tasks).isEqualTo(expected);
      for (int i = 0; expected && i < tasks.size(); i++) {
        assertThat(staggered.responseTimes(tasks).get(i))
            .as("task %d of %s", i, tasks)
            .isEqualTo(Ticking.response(tasks, byDeadline, i));
      }
      savedByOffsets += expected && !staggered.together().meetsDeadlines(tasks) ? 1 : 0;
    }
    assertThat(savedByOffsets).isGreaterThan(10);
  }

  @Test
  void aLoadJustAboveOneIsNotRoundedAway() {
    long third = 1_000_000_000_000_000L;
    var full = new Task(3 * third, 3 * third, third, 0);
    var more = new Task(3 * third, 3 * third, third + 1, 0);

    assertThat(scheduler(true).meetsDeadlines(List.of(full, full, full))).isTrue();
    assertThat(scheduler(true).meetsDeadlines(List.of(full, full, more))).isFalse();
  }
}

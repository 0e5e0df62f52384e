package dev.proviso.simulation.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TimersTest {
  @Test
  void actionsRunByTimeAndThenInTheOrderOfAdding() {
    var random = new Random(3);
    var timers = new Timers();
    var waiting = new TreeMap<Long, Timers.Timer>();
    var ran = new ArrayList<Long>();
    for (long turn = 0; turn < 20_000; turn++) {
      long key = random.nextInt(50) * 1_000_000L + turn;
      int choice = waiting.isEmpty() ? 0 : random.nextInt(turn < 10_000 ? 5 : 6);
      if (choice < 3) {
        waiting.put(key, timers.add(key / 1_000_000, () -> ran.add(key)));
      } else if (choice == 3) {
        waiting
            .remove(Objects.requireNonNullElse(waiting.ceilingKey(key), waiting.firstKey()))
            .cancel();
      } else {
        timers.runFirst();
        Map.Entry<Long, Timers.Timer> first = waiting.pollFirstEntry();
        assertThat(ran).last().isEqualTo(first.getKey());
        first.getValue().cancel();
      }
    }
    assertThat(ran).hasSizeGreaterThan(4000);
  }
}

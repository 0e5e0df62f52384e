package dev.proviso.analyses.security;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecureAllocationTest {
  private static final String ALLOCATION = "secure-allocation";

  @TempDir Path folder;

  @Test
  void eachListHasExactlyTheThreadsOfOtherLevels() {
    int[] levels = new Random(7).ints(30, 0, 4).toArray();
    var rig = new Rig(folder);
    for (int t = 0; t < levels.length; t++) {
      rig.thread("t" + t, 10, 1, "SEI::SecurityLevel => " + levels[t]);
    }

    Map<String, String> lists = rig.run(ALLOCATION).values("Not_Colocated");

    for (int t = 0; t < levels.length; t++) {
      int own = levels[t];
      assertThat(lists.get("app.t" + t))
          .isEqualTo(
              IntStream.range(0, levels.length)
                  .filter(other -> levels[other] != own)
                  .mapToObj(other -> "reference (app.t" + other + ")")
                  .collect(joining(", ", "(", ")")));
    }
  }

  @Test
  void whatTheModelKeepsApartStaysApart() {
    var rig =
        new Rig(folder)
            .thread("a", 10, 1)
            .thread("b", 10, 1)
            .property("SEI::SecurityLevel => 1")
            .property("Proviso_Scheduling::Not_Colocated => (reference (app.b)) applies to app.a");

    assertThat(rig.run(ALLOCATION).values("Not_Colocated"))
        .containsExactly(entry("app.a", "(reference (app.b))"), entry("app.b", "()"));
  }

  @Test
  void aThreadWithoutALevelBlocksIt() {
    assertThat(new Rig(folder).thread("a", 10, 1).run(ALLOCATION).told())
        .isEqualTo("blocked: it did not run, as the assumption levels-set is violated");
  }
}

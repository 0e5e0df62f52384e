package dev.proviso.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A battery, and claims about its heat. */
record Pack(String scheduler, int rows, int columns, int serial, int parallel) {
  static final List<String> SCHEDULERS = List.of("FGURR", "FGWRR", "GPWRR");

  private static final int LEAST_WEIGHT = -2;
  private static final int GREATEST_WEIGHT = 3;

  String name() {
    return rows * columns + " cells, " + scheduler;
  }

  /** Asks whether the weighted count of thermal neighbours stays at or above a bound. */
  static Job claim(Path model, int bound) {
    String heat = "b.K0 * TN(b, 0) + b.K1 * TN(b, 1) + b.K2 * TN(b, 2) + b.K3 * TN(b, 3)";
    return Job.of(
        "eval", "forall b: battery : G(Spent(b) || " + heat + " >= " + bound + ")", model);
  }

  /** The greatest bound that holds, found by bisection with proviso itself. */
  int tightestBound(Lab lab, Path model) throws IOException, InterruptedException {
    int holds = LEAST_WEIGHT * serial * parallel;
    int broken = GREATEST_WEIGHT * serial * parallel + 1;
    Path cache = lab.folder();
    while (broken - holds > 1) {
      int middle = Math.floorDiv(holds + broken, 2);
      Measurement answer = lab.once(claim(model, middle).expecting(0, 1).withCache(cache), false);
      if (answer.problem() != null) {
        return middle;
      } else if (answer.status() == 0) {
        holds = middle;
      } else {
        broken = middle;
      }
    }
    return holds;
  }

  Path write(Lab lab) throws IOException {
    return lab.model(
        Table.format(
            """
            package Bench
            public
              with Proviso_Battery;
              device Cells
              properties
                Proviso_Battery::Is_Multicell_Battery => true;
                Proviso_Battery::Bat_Scheduler => %s;
                Proviso_Battery::Cell_Rows => %d;
                Proviso_Battery::Cell_Cols => %d;
                Proviso_Battery::Serial_Req => %d;
                Proviso_Battery::Paral_Req => %d;
                Proviso_Battery::K0 => %d;
                Proviso_Battery::K1 => %d;
                Proviso_Battery::K2 => 1;
                Proviso_Battery::K3 => -1;
              end Cells;
              system Rig end Rig;
              system implementation Rig.full
              subcomponents
                supply: device Cells;
              end Rig.full;
            end Bench;
            """,
            scheduler, rows, columns, serial, parallel, GREATEST_WEIGHT, LEAST_WEIGHT));
  }
}

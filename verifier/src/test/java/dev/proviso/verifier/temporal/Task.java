package dev.proviso.verifier.temporal;

import java.util.Random;

/** A thread with whole times, for the reference and for a model alike. */
record Task(
    int cpu,
    int period,
    int deadline,
    int offset,
    int best,
    int worst,
    int priority,
    boolean sporadic,
    Trust trust) {

  enum Trust {
    TRUSTED(""),
    UNPROTECTED("Enforcement::Untrusted => true;"),
    BUDGET("Enforcement::Untrusted => true; Enforcement::Budget_Enforced => true;"),
    /** One unit of its worst time is the enforcer's. */
    ENFORCER(BUDGET.properties + " Enforcement::Enforcer_Time => 1 ms;");

    final String properties;

    Trust(String properties) {
      this.properties = properties;
    }
  }

  /** Few distinct values, so that ties are common. */
  static Task random(Random random, int cpu, int share, boolean sporadic, Trust trust) {
    int period = new int[] {3, 4, 4, 6, 6, 8, 12}[random.nextInt(7)];
    int worst = Math.max(trust == Trust.ENFORCER ? 2 : 1, random.nextInt(period / share + 2));
    int deadline =
        random.nextInt(3) > 0 ? period : worst + random.nextInt(Math.max(1, period - worst + 1));
    int best =
        trust != Trust.TRUSTED
            ? 0
            : new int[] {0, worst, random.nextInt(worst + 1)}[random.nextInt(3)];
    int offset = sporadic || random.nextBoolean() ? 0 : random.nextInt(period + 2);
    return new Task(
        cpu,
        period,
        Math.min(deadline, period),
        offset,
        best,
        worst,
        random.nextInt(3),
        sporadic,
        trust);
  }

  Task times(int factor) {
    return new Task(
        cpu,
        period * factor,
        deadline * factor,
        offset * factor,
        best * factor,
        worst * factor,
        priority,
        sporadic,
        trust);
  }

  String properties() {
    return "Dispatch_Protocol => %s; Period => %d ms; Deadline => %d ms; Dispatch_Offset => %d ms; Compute_Execution_Time => %d ms .. %d ms; Priority => %d; %s"
        .formatted(
            sporadic ? "Sporadic" : "Periodic",
            period,
            deadline,
            offset,
            best,
            trust == Trust.ENFORCER ? worst - 1 : worst,
            priority,
            trust.properties);
  }
}

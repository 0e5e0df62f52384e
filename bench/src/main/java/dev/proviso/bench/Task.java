package dev.proviso.bench;

/** A periodic thread, in microseconds. */
record Task(long period, long deadline, long offset, long worstCase) {

  Task withTiming(long deadline, long offset) {
    return new Task(period, deadline, offset, worstCase);
  }

  String properties() {
    return Table.format(
        "Period => %d us; Deadline => %d us; Dispatch_Offset => %d us;"
            + " Compute_Execution_Time => %d us .. %d us;",
        period, deadline, offset, (worstCase + 1) / 2, worstCase);
  }
}

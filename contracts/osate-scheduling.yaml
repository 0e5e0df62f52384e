name: osate-scheduling
description: OSATE's "Schedule bound threads".
inputs:
  - thread.Actual_Processor_Binding
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - thread.Priority
  - processor.Scheduling_Protocol
functions:
  under_edf:
    arguments: {t: thread}
    value: defined(cpu(t)) && osate_protocol(cpu(t)) = EDF
  under_priorities:
    arguments: {t: thread}
    value: defined(cpu(t)) && osate_protocol(cpu(t)) != EDF
  uses:
    arguments: {t: thread, d: data}
    value: >
      (exists c: connection | source(c) = d : destination(c) = t)
      || (exists c: connection | destination(c) = d : source(c) = t)
assumes:
  threads-bound:
    formula: "forall t: thread : defined(cpu(t))"
    if-false: A thread that is not bound to one processor is not counted.
  timing-given:
    formula: "forall t: thread : timed(t)"
    if-false: A missing period or execution time is read as zero, and zero passes.
  edf-periodic:
    formula: >
      forall t: thread | under_edf(t) && timed(t) :
        defined(t.Dispatch_Protocol) && t.Dispatch_Protocol = "periodic" && t.Deadline >= t.Period
    if-false: Under EDF only the load of periodic threads is summed, so other threads and short deadlines go unnoticed.
  preemptive-priorities:
    formula: >
      forall p: processor | osate_protocol(p) != EDF :
        p.Scheduling_Protocol[0] in ["rms", "dms", "hpf", "posix_1003_highest_priority_first_protocol",
          "rate_monotonic_protocol", "deadline_monotonic_protocol"]
        && (defined(p.Preemptive_Scheduler) => p.Preemptive_Scheduler) && larger_priority_wins
    if-false: Every protocol but EDF is analysed as preemptive, with the larger priority first.
  priorities-set:
    formula: "forall t: thread | under_priorities(t) : defined(t.Priority) && t.Priority != 0"
    if-false: A missing or zero priority is replaced by one that follows the thread's rate.
  priorities-differ:
    formula: >
      forall a: thread, b: thread
        | under_priorities(a) && defined(a.Priority) && defined(cpu(b)) && cpu(a) = cpu(b)
          && defined(b.Priority) && a != b :
        a.Priority != b.Priority
    if-false: Threads of equal priority are taken never to delay each other.
  deadlines-in-range:
    formula: >
      forall t: thread | under_priorities(t) && timed(t) :
        0 < t.Deadline && t.Deadline <= t.Period && t.Deadline < 999_999 us
    if-false: The response time is worked out for one job only, and the iteration stops at 999,999 microseconds.
  whole-microseconds:
    formula: >
      forall t: thread | under_priorities(t) && timed(t) :
        t.Period % 1 us = 0 && t.Deadline % 1 us = 0 && t.Compute_Execution_Time.max % 1 us = 0
    if-false: Times are cut to whole microseconds, which makes execution times too short.
  no-shared-locks:
    formula: >
      forall d: data
        | defined(d.Concurrency_Control_Protocol) && d.Concurrency_Control_Protocol != "none_specified" :
        count(t: thread | uses(t, d)) <= 1
    if-false: The time that a thread waits for a lock is not counted.
  no-partitions:
    formula: "forall t: thread | defined(cpu(t)) : cpu(t) notin virtual_processor"
    if-false: The threads of all partitions are pooled, as if each could run at any time.
trusts:
  no-self-suspension: A job never suspends itself, for input or otherwise, before it ends.

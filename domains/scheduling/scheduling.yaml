name: scheduling
description: Threads on preemptive processors, in continuous time.
property-sets: [proviso_scheduling.aadl]
steps: false

parameters:
  larger_priority_wins: true

outputs:
  thread.Actual_Processor_Binding: {one-of: processor}

functions:
  cpu:
    description: The processor or virtual processor that the thread is bound to.
    arguments: {t: thread}
    value: >
      if size(t.Actual_Processor_Binding) = 1 then t.Actual_Processor_Binding[0]
      else missing(path(t) + " is not bound to exactly one processor")

runtime:
  Ready:
    arguments: {t: thread}
    type: bool
    description: "{t} has an unfinished job"
  Running:
    arguments: {t: thread}
    type: bool
    description: "{t} runs"
  CanPreempt:
    arguments: {a: thread, b: thread}
    type: bool
    description: "{a} runs and outranks the waiting {b}"
  Late:
    arguments: {t: thread}
    type: bool
    description: "{t} is past its deadline"

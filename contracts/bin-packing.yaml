name: bin-packing
description: Binds each thread to a processor, so that all deadlines are met at nominal speed.
inputs:
  - thread.Not_Colocated
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - processor.Scheduling_Protocol
outputs: [thread.Actual_Processor_Binding]
guarantees:
  kept-apart:
    formula: "forall a: thread, b: thread | a != b && b in a.Not_Colocated : cpu(a) != cpu(b)"
    if-false: Threads that must be kept apart share a processor.

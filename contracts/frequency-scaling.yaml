name: frequency-scaling
description: Lowers each processor's clock as far as deadlines allow.
inputs:
  - thread.Actual_Processor_Binding
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - processor.Speed_Levels
  - processor.Dynamic_Power
outputs: [processor.Speed]
assumes:
  deadline-monotonic:
    formula: >
      forall a: thread, b: thread | a != b && cpu(a) = cpu(b) :
        G(CanPreempt(a, b) => a.Deadline <= b.Deadline)
    if-false: The speed is worked out for priorities that the processor does not follow, so a deadline may be missed.
  budgets:
    formula: "forall t: thread : keeps_to_budget(t)"
    if-false: An untrusted thread with no budget can take any time, so no speed is safe.
guarantees:
  on-time:
    formula: "forall t: thread : G !Late(t)"
    if-false: A thread misses its deadline at the chosen speed.

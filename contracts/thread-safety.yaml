name: thread-safety
description: Looks for races on shared data, for threads whose priorities never change places.
inputs:
  - thread.Actual_Processor_Binding
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - thread.Enforcement::Untrusted
  - thread.Enforcement::Budget_Enforced
  - component.Access_Right
  - component.Concurrency_Control_Protocol
assumes:
  implicit-deadlines:
    formula: "forall t: thread : t.Period = t.Deadline"
    if-false: The analysis takes a job's window to be its period, so it studies the wrong interleavings.
  fixed-priorities:
    formula: >
      forall a: thread, b: thread | a != b && cpu(a) = cpu(b) :
        G(CanPreempt(a, b) => G !CanPreempt(b, a))
    if-false: Two threads can each interrupt the other, and the analysis looks at only one of the two orders.

name: bin-packing
description: Binds each thread to a processor, so that all deadlines are met at nominal speed.
inputs:
  - thread.Not_Colocated
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - thread.Priority
  - thread.Dispatch_Protocol
  - thread.Dispatch_Offset
  - thread.Dispatch_Jitter
  - thread.Enforcement::Enforcer_Time
  - thread.Allowed_Processor_Binding
  - thread.Allowed_Processor_Binding_Class
  - processor.Scheduling_Protocol
  - processor.Preemptive_Scheduler
  - processor.Thread_Swap_Execution_Time
  - processor.Process_Swap_Execution_Time
  - processor.ARINC653::Module_Schedule
  - component.Execution_Time
  - component.Not_Collocated
  - component.Collocated
  - component.Concurrency_Control_Protocol
outputs: [thread.Actual_Processor_Binding]
assumes:
  timing-given:
    formula: "forall t: thread : t.Period > 0 && t.Compute_Execution_Time.max >= 0"
    if-false: A thread's load is not defined, so there is no telling where it fits.
  budgets:
    formula: "forall t: thread : keeps_to_budget(t)"
    if-false: An untrusted thread with no budget can take any time, so no packing is safe.
guarantees:
  kept-apart:
    formula: "forall a: thread, b: thread | a != b && b in a.Not_Colocated : cpu(a) != cpu(b)"
    if-false: Threads that must be kept apart share a processor.

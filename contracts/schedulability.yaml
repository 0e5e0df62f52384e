name: schedulability
description: Works out each thread's response time, and finds those that can miss a deadline.
sorts:
  answering_thread:
    description: An untrusted thread without an enforcer may never end, so it has no response time.
    of: {t: thread}
    where: always_answers(t)
inputs:
  - thread.Actual_Processor_Binding
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - thread.Priority
  - processor.Scheduling_Protocol
  - processor.Speed
outputs: [answering_thread.SEI::Response_Time]
assumes:
  covered:
    formula: "forall t: thread : thread_covered(t) && processor_covered(cpu(t))"
    if-false: The analysis leaves out delays that this thread or its processor has.
  budgets:
    formula: "forall t: thread : keeps_to_budget(t)"
    if-false: An untrusted thread with no budget can take any time, so no response time is bounded.
guarantees:
  within-deadline:
    formula: "forall t: answering_thread : t.SEI::Response_Time.max <= t.Deadline"
    if-false: A thread can miss its deadline.
  covers-demand:
    formula: >
      forall t: answering_thread :
        t.SEI::Response_Time.max >= worst_demand(t) || clock_speed(cpu(t)) > 1
    if-false: The response time is less than the thread's own work, so it is not that of this model.

name: osate-flow-latency
description: OSATE's "Check flow latency".
inputs:
  - flow
  - component.Latency
  - component.Period
  - component.Deadline
  - component.Compute_Execution_Time
  - component.SEI::Response_Time
parameters:
  # OSATE's preference "Worst-case processing time"; false stands for the maximum execution time.
  worst_case_is_deadline: true
functions:
  carrier:
    arguments: {step: element}
    value: if step in component then step else parent(step)
  deadline_stands:
    arguments: {t: thread}
    value: "!defined(t.SEI::Response_Time) && worst_case_is_deadline && defined(t.Deadline)"
  execution_time_stands:
    arguments: {t: thread}
    value: "!defined(t.SEI::Response_Time) && !deadline_stands(t) && defined(t.Compute_Execution_Time)"
sorts:
  thread_on_a_flow:
    of: {t: thread}
    where: "exists f: flow : exists step in steps(f) | step notin connection : carrier(step) = t"
assumes:
  delays-given:
    formula: >
      forall f: flow, step in steps(f) | step notin connection :
        defined(step.Latency) || defined(carrier(step).SEI::Response_Time)
        || defined(carrier(step).Compute_Execution_Time) || defined(carrier(step).Deadline)
    if-false: A component with no timing adds nothing to the flow's latency.
  deadlines-met:
    formula: "forall t: thread_on_a_flow | deadline_stands(t) : G !Late(t)"
    if-false: The deadline is taken for the thread's worst case, and the thread takes longer.
  never-delayed:
    formula: >
      forall t: thread_on_a_flow, other: thread
        | execution_time_stands(t) && cpu(other) = cpu(t) && other != t :
        if larger_priority_wins then other.Priority < t.Priority else other.Priority > t.Priority
    if-false: The execution time is taken for the thread's worst case, and another thread can delay it.
  sampling-known:
    formula: >
      forall t: thread_on_a_flow | defined(t.Period) && t.Period > 0 && defined(t.Dispatch_Protocol) :
        t.Dispatch_Protocol in ["periodic", "sporadic", "timed", "aperiodic"]
    if-false: A hybrid or background thread with a period is given the sampling delay of a periodic one.

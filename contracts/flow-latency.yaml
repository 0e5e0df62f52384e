name: flow-latency
description: Bounds the latency of each end-to-end flow, from response times, sampling and transmission.
inputs:
  - thread.SEI::Response_Time
  - thread.Actual_Processor_Binding
  - thread.Deadline
  - thread.Dispatch_Protocol
  - thread.Enforcement::Untrusted
  - thread.Enforcement::Budget_Enforced
  - thread.Enforcement::Enforcer_Time
  - component.Period
  - component.Compute_Execution_Time
  - component.SEI::Response_Time
  - component.Transmission_Time
  - component.Latency
  - component.Actual_Connection_Binding
  - connection.Latency
  - connection.Timing
  - connection.Actual_Connection_Binding
  - feature.Data_Size
  - feature.Queue_Size
  - feature.Dequeue_Protocol
  - flow_specification.Latency
  - flow
outputs: [flow.Actual_Latency]
assumes:
  done-within-period:
    formula: "forall t: thread | defined(t.SEI::Response_Time) : t.SEI::Response_Time.max <= t.Period"
    if-false: A job may still run when the next is due, so a value can wait for longer than a period.
guarantees:
  within-budget:
    formula: "forall f: flow | defined(f.Latency) : f.Actual_Latency.max <= f.Latency.max"
    if-false: The flow can take longer than its Latency allows.

name: osate
description: How OSATE's analyses read a model, for the contracts that describe them.

sorts:
  osate_policy:
    values: [EDF, RMS, DMS, other]

functions:
  osate_protocol:
    description: The first scheduling protocol, which OSATE takes to be EDF where there is none.
    arguments: {p: component}
    value: >
      if !defined(p.Scheduling_Protocol[0]) || p.Scheduling_Protocol[0] = "edf" then EDF
      else if p.Scheduling_Protocol[0] = "rms" then RMS
      else if p.Scheduling_Protocol[0] = "dms" then DMS
      else other
    type: osate_policy
  timed:
    description: The thread has a period and an execution time, both above zero.
    arguments: {t: thread}
    value: >
      defined(t.Period) && t.Period > 0
      && defined(t.Compute_Execution_Time) && t.Compute_Execution_Time.max > 0

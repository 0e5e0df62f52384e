name: observed-timing
description: >
  Checks one run against the model's periods and deadlines. The trace needs the events
  PATH.release and PATH.complete of each thread.
parameters:
  # How far a gap between two releases may be off, beyond the thread's Dispatch_Jitter.
  release_tolerance: 0 ms
functions:
  slack:
    arguments: {t: thread}
    value: release_tolerance + (if defined(t.Dispatch_Jitter) then t.Dispatch_Jitter else 0 ms)
  has_rate:
    arguments: {t: thread}
    value: "!defined(t.Dispatch_Protocol) || t.Dispatch_Protocol = \"Periodic\" || is_sporadic(t)"
inputs: [thread.Period, thread.Deadline, thread.Dispatch_Protocol, thread.Dispatch_Jitter]
assumes:
  periods:
    formula: >
      forall t: thread | has_rate(t) :
        if is_sporadic(t) then Sporadic(path(t) + ".release", t.Period - slack(t))
        else Periodic(path(t) + ".release", t.Period, slack(t))
          && Continues(path(t) + ".release", t.Period + slack(t))
    if-false: The thread is not released at the rate that the model's analyses rely on.
  deadlines:
    formula: >
      forall t: thread | has_rate(t) || defined(t.Deadline) :
        Within(path(t) + ".release", path(t) + ".complete", t.Deadline)
    if-false: A job ended after its deadline.

name: osate-bin-packing
description: OSATE's "Bind threads to processors".
alternative-to: [bin-packing]
inputs:
  - thread.Period
  - thread.Deadline
  - thread.Compute_Execution_Time
  - thread.Reference_Processor
  - thread.Allowed_Processor_Binding
  - processor.Scheduling_Protocol
  - processor.SEI::MIPSCapacity
outputs: [thread.Actual_Processor_Binding]
functions:
  may_run_on:
    arguments: {t: thread, p: processor}
    value: >
      !defined(t.Allowed_Processor_Binding) || size(t.Allowed_Processor_Binding) = 0
      || (exists allowed in t.Allowed_Processor_Binding : allowed = p || inside(p, allowed))
  may_run_under:
    arguments: {t: thread, wanted: osate_policy}
    value: >
      if defined(cpu(t)) then osate_protocol(cpu(t)) = wanted
      else exists p: processor | osate_protocol(p) = wanted : may_run_on(t, p)
  may_meet:
    arguments: {a: thread, b: thread}
    value: "!defined(cpu(a)) || !defined(cpu(b)) || cpu(a) = cpu(b)"
  has_speed:
    arguments: {p: processor}
    value: defined(p.SEI::MIPSCapacity) || defined(p.Processor_Capacity)
  speeds_in_use:
    value: "(exists p: processor : has_speed(p)) || (exists t: thread : defined(t.Reference_Processor))"
sorts:
  ranked_by_period:
    of: {t: thread}
    where: timed(t) && defined(t.Priority) && may_run_under(t, RMS)
  ranked_by_deadline:
    of: {t: thread}
    where: timed(t) && defined(t.Priority) && may_run_under(t, DMS)
assumes:
  timing-given:
    formula: "forall t: thread : timed(t)"
    if-false: A thread with no period or no execution time is packed as if it needed no processor time.
  known-protocols:
    formula: "forall p: processor : osate_protocol(p) != other"
    if-false: A processor whose first protocol is not EDF, RMS or DMS is left out without a word.
  edf-deadlines:
    formula: "forall t: thread | timed(t) && may_run_under(t, EDF) : t.Deadline >= t.Period"
    if-false: Under EDF only the load is tested, so a deadline before the period's end may be missed.
  fixed-priority-deadlines:
    formula: >
      forall t: thread | timed(t) && (may_run_under(t, RMS) || may_run_under(t, DMS)) :
        t.Deadline <= t.Period
    if-false: The test for fixed priorities looks at one job of each thread, which is not enough when jobs overlap.
  rate-monotonic-priorities:
    formula: >
      forall a: ranked_by_period, b: ranked_by_period | a.Period < b.Period && may_meet(a, b) :
        a.Priority > b.Priority
    if-false: The packing is tested with priorities by period, not with the ones that the model gives.
  deadline-monotonic-priorities:
    formula: >
      forall a: ranked_by_deadline, b: ranked_by_deadline | a.Deadline < b.Deadline && may_meet(a, b) :
        a.Priority > b.Priority
    if-false: The packing is tested with priorities by deadline, not with the ones that the model gives.
  speeds-all-or-none:
    formula: >
      forall c: component | speeds_in_use() :
        (c in processor => has_speed(c)) && (c in thread => defined(c.Reference_Processor))
    if-false: The analysis stops with an error, as it cannot scale execution times between processors.
  no-modes:
    formula: "forall c: component | size(modes(c)) > 0 : !(exists t: thread : inside(t, c))"
    if-false: Only the threads of the first mode are packed.
guarantees:
  all-bound:
    formula: "forall t: thread : defined(cpu(t))"
    if-false: A thread is left with no processor, and later analyses skip it.

name: scheduling
description: Threads on preemptive processors, in continuous time.
property-sets: [proviso_scheduling.aadl]
steps: false

parameters:
  larger_priority_wins: true

outputs:
  thread.Actual_Processor_Binding: {one-of: processor}

sorts:
  locked_data:
    description: Shared data that a lock protects.
    of: {d: data}
    where: >
      defined(d.Concurrency_Control_Protocol) && d.Concurrency_Control_Protocol != "None_Specified"
      && d.Concurrency_Control_Protocol != "NoneSpecified" && d.Concurrency_Control_Protocol != "None"
  locked_access:
    description: A connection of any kind to such data, or to a field or subprogram in it.
    of: {c: connection}
    where: "exists d: locked_data : exists x in [source(c), destination(c)] : x = d || inside(x, d)"
  driver:
    description: A device whose software takes time on a processor.
    of: {d: device}
    where: >
      defined(d.Actual_Processor_Binding[0]) && defined(d.Compute_Execution_Time)
      && d.Compute_Execution_Time.max > 0

functions:
  cpu:
    description: The processor or virtual processor that the thread is bound to.
    arguments: {t: thread}
    value: >
      if size(t.Actual_Processor_Binding) = 1 then t.Actual_Processor_Binding[0]
      else missing(path(t) + " is not bound to exactly one processor")
  host:
    description: What a virtual processor runs on; a processor is its own host.
    arguments: {p: component}
    value: >
      if kind(p) != "virtual_processor" then p
      else if defined(p.Actual_Processor_Binding[0]) then p.Actual_Processor_Binding[0]
      else parent(p)
  may_lead_to:
    description: Whether what is bound to x could take time on the processor p.
    arguments: {x: component, p: component}
    value: >
      x = p || host(x) = host(p) || inside(host(p), x)
      || (kind(x) = "virtual_processor" && kind(host(x)) != "processor")
      || (kind(x) = "virtual_processor" && defined(x.Actual_Processor_Binding[1]))
  clock_speed:
    description: The fraction of the nominal clock at which the processor runs its threads.
    arguments: {p: component}
    value: if host(p) = p then p.Speed else p.Speed * host(p).Speed
  policy:
    description: The processor's scheduling protocol, as "RMS", "DMS", "HPF", "EDF" or "other".
    arguments: {p: component}
    value: >
      if size(p.Scheduling_Protocol) != 1 then "other"
      else if exists s in p.Scheduling_Protocol :
        s = "RMS" || s = "RM" || s = "Rate_Monotonic" || s = "Rate_Monotonic_Protocol"
        || s = "RateMonotonic" then "RMS"
      else if exists s in p.Scheduling_Protocol :
        s = "DMS" || s = "DM" || s = "Deadline_Monotonic" || s = "Deadline_Monotonic_Protocol"
        || s = "DeadlineMonotonic" then "DMS"
      else if exists s in p.Scheduling_Protocol :
        s = "HPF" || s = "POSIX_1003_Highest_Priority_First_Protocol" || s = "FixedPriority"
        || s = "Highest_Priority_First" || s = "Highest_Priority_First_Protocol"
        || s = "Fixed_Priority" then "HPF"
      else if exists s in p.Scheduling_Protocol :
        s = "EDF" || s = "Earliest_Deadline_First" || s = "Earliest_Deadline_First_Protocol"
        then "EDF"
      else "other"
  is_sporadic:
    description: Whether the thread's releases are only known to be at least a period apart.
    arguments: {t: thread}
    value: defined(t.Dispatch_Protocol) && t.Dispatch_Protocol = "Sporadic"
  thread_count:
    description: The number of threads that are bound to the processor.
    arguments: {p: component}
    value: "count(t: thread | defined(cpu(t)) && cpu(t) = p)"
  has_sporadic:
    description: Whether a sporadic thread is bound to the processor.
    arguments: {p: component}
    value: "exists t: thread | defined(cpu(t)) && cpu(t) = p : is_sporadic(t)"
  has_enforcer:
    description: Whether a trusted enforcer ends the thread's job once its budget is used.
    arguments: {t: thread}
    value: >
      t.Enforcement::Untrusted && t.Enforcement::Budget_Enforced
      && defined(t.Enforcement::Enforcer_Time)
  offset_of:
    description: The time of the thread's first release; a sporadic thread's may come later.
    arguments: {t: thread}
    value: if defined(t.Dispatch_Offset) && !is_sporadic(t) then t.Dispatch_Offset else 0 ms
  priority_of:
    description: The thread's Priority, with its sign chosen so that the larger wins.
    arguments: {t: thread}
    value: if larger_priority_wins then t.Priority else -t.Priority
  best_demand:
    description: The least time that a job needs, at the nominal clock.
    arguments: {t: thread}
    value: if t.Enforcement::Untrusted then 0 ms else t.Compute_Execution_Time.min
  worst_demand:
    description: >
      The most time that a job needs, with its enforcer, at the nominal clock. An untrusted thread
      keeps to it only with a budget.
    arguments: {t: thread}
    value: >
      t.Compute_Execution_Time.max + (if has_enforcer(t) then t.Enforcement::Enforcer_Time else 0 ms)
  thread_covered:
    description: True if the semantics cover the thread; otherwise missing, with the reason.
    arguments: {t: thread}
    value: >
      if defined(t.Dispatch_Protocol) && t.Dispatch_Protocol != "Periodic" && !is_sporadic(t)
      then missing("the Dispatch_Protocol of " + path(t) + " is not covered: only Periodic and Sporadic are")
      else if t.Period <= 0 || t.Deadline <= 0
      then missing("the Period or the Deadline of " + path(t) + " is not above 0")
      else if t.Deadline > t.Period
      then missing("the Deadline of " + path(t) + " is beyond its Period, which is not covered")
      else if t.Compute_Execution_Time.min < 0 || offset_of(t) < 0
        || t.Compute_Execution_Time.max < t.Compute_Execution_Time.min
        || worst_demand(t) < t.Compute_Execution_Time.max
      then missing(path(t) + " has a negative time, or a range that ends before it starts")
      else if defined(t.Dispatch_Jitter) && t.Dispatch_Jitter != 0
      then missing(path(t) + " has Dispatch_Jitter, which is not covered")
      else if exists f in features(t) : defined(f.Compute_Execution_Time)
        && (f.Compute_Execution_Time.min < t.Compute_Execution_Time.min
          || f.Compute_Execution_Time.max > t.Compute_Execution_Time.max)
      then missing("a port of " + path(t) + " has a Compute_Execution_Time outside the thread's, which is not covered")
      else if exists c: locked_access : exists x in [source(c), destination(c)] : x = t || inside(x, t)
      then missing(path(t) + " takes a lock on shared data (Concurrency_Control_Protocol), which is not covered")
      else true
  processor_covered:
    description: True if the semantics cover the processor; otherwise missing, with the reason.
    arguments: {p: component}
    value: >
      if kind(host(p)) != "processor" || (host(p) != p && defined(p.Actual_Processor_Binding[1]))
      then missing(path(p) + " is neither a processor nor a virtual processor on exactly one")
      else if (exists v: virtual_processor | v != p : host(v) = p || host(v) = host(p)
          || (defined(v.Actual_Processor_Binding) && host(p) in v.Actual_Processor_Binding))
        || (host(p) != p && exists t: thread | defined(cpu(t)) : cpu(t) = host(p))
      then missing("virtual processors share " + path(host(p)) + ", which is not covered")
      else if exists d: driver : exists x in d.Actual_Processor_Binding : may_lead_to(x, p)
      then missing("a device with a Compute_Execution_Time is bound to " + path(p) + ", which is not covered")
      else if defined(p.Execution_Time) || (host(p) != p && defined(p.Dispatch_Protocol))
        || exists x in [p, host(p)] : defined(x.ARINC653::Module_Schedule[0])
      then missing(path(p) + " runs in time slices (Execution_Time, Dispatch_Protocol or Module_Schedule), which are not covered")
      else if policy(p) = "other"
      then missing("the Scheduling_Protocol of " + path(p) + " is not covered: only one of RMS, DMS, HPF and EDF is")
      else if defined(host(p).Preemptive_Scheduler) && !host(p).Preemptive_Scheduler
      then missing(path(host(p)) + " has Preemptive_Scheduler => false, which is not covered")
      else if exists x in [p, host(p)] :
        (defined(x.Thread_Swap_Execution_Time) && x.Thread_Swap_Execution_Time.max != 0)
        || (defined(x.Process_Swap_Execution_Time) && x.Process_Swap_Execution_Time.max != 0)
      then missing(path(p) + " has a Thread_Swap_Execution_Time or Process_Swap_Execution_Time, which is not covered")
      else true

runtime:
  Ready:
    arguments: {t: thread}
    type: bool
    description: "{t} has an unfinished job"
  Running:
    arguments: {t: thread}
    type: bool
    description: "{t} runs"
  CanPreempt:
    arguments: {a: thread, b: thread}
    type: bool
    description: "{a} runs and outranks the waiting {b}"
  Late:
    arguments: {t: thread}
    type: bool
    description: "{t} is past its deadline"

semantics:
  scope: {p: component}
  members: {t: thread}
  scope-of: >
    if kind(host(cpu(t))) = "processor" then cpu(t)
    else missing(path(t) + " is bound to " + path(cpu(t)) + ", which is neither a processor nor a virtual processor on one")
  elsewhere: >
    if defined(t.Actual_Processor_Binding[0])
    then forall x in t.Actual_Processor_Binding : !may_lead_to(x, p)
    else defined(t.Allowed_Processor_Binding[0])
      && forall x in t.Allowed_Processor_Binding : !may_lead_to(x, p)

  requires:
    - processor_covered(p)
    - that: clock_speed(p) > 0
      reason: "the Speed of {p} is not above 0"
    - thread_covered(t)
    - that: >
        !defined(t.Reference_Processor)
        || (defined(classifier(host(p))) && classifier(host(p)) = t.Reference_Processor)
      reason: "{p} is not the Reference_Processor of {t}, and scaling its times is not covered"

  # Every time is then even, and the programs use odd numbers for what lies strictly between.
  ticks-per-unit: 2
  parameters:
    edf: policy(p) = "EDF"
    sporadic: is_sporadic(t)
    period: t.Period
    deadline: t.Deadline
    offset: offset_of(t)
    best: best_demand(t) / clock_speed(p)
    worst: worst_demand(t) / clock_speed(p)
    # A fixed rank is span - priority, and one of the two is always 0.
    span: if policy(p) = "RMS" then t.Period else if policy(p) = "DMS" then t.Deadline else 0 ms
    priority: if policy(p) = "HPF" then priority_of(t) else 0
    endless: t.Enforcement::Untrusted && !t.Enforcement::Budget_Enforced
    rationed: t.Enforcement::Untrusted && t.Enforcement::Budget_Enforced && !has_enforcer(t)

  lanes: [Late, Running, Ready]

  programs:
    - name: pending windows
      kind: covers-states
      promela: [common.pml, hyperperiod.pml, envelope.pml, windows.pml]
      when: "!is_sporadic(t)"
      max-steps: 400000
    - name: response times
      kind: covers-states
      promela: [common.pml, envelope.pml, responses.pml]
      instead-of: pending windows
    - name: typical runs
      kind: samples
      promela: [common.pml, jobs.pml, simulation.pml]
      joint: true
      max-steps: 60000
    - name: job cycles
      kind: covers-runs
      promela: [common.pml, cycles.pml]
      joint: true
      assumes-covered: true
    - name: random runs
      kind: samples
      promela: [common.pml, jobs.pml, random.pml]
      when: thread_count(p) > 6 || has_sporadic(p)
      joint: true
      max-steps: 100000
    - name: exact
      kind: exact
      promela: [common.pml, hyperperiod.pml, jobs.pml, exact.pml]
      when: "!is_sporadic(t)"
    - name: zones
      kind: covers-runs
      promela: [common.pml, zones.pml]
      when: thread_count(p) <= 8
      joint: true
      max-steps: 300000

name: osate-arinc653
description: OSATE's partition delays and its ARINC 653 readiness checks.
inputs:
  - arinc653_module.ARINC653::Module_Schedule
  - arinc653_module.ARINC653::Module_Major_Frame
  - process.Actual_Processor_Binding
functions:
  partition_of:
    arguments: {v: virtual_processor, m: processor}
    value: inside(v, m) || defined(v.Actual_Processor_Binding) && m in v.Actual_Processor_Binding
sorts:
  arinc653_module:
    of: {p: processor}
    where: >
      defined(p.ARINC653::Module_Schedule) || defined(p.ARINC653::Module_Major_Frame)
      || defined(p.Scheduling_Protocol) && "arinc653" in p.Scheduling_Protocol
  scheduled_module:
    of: {m: arinc653_module}
    where: defined(m.ARINC653::Module_Schedule)
assumes:
  schedule-given:
    formula: "forall m: arinc653_module : m in scheduled_module && defined(m.ARINC653::Module_Major_Frame)"
    if-false: Without a schedule and a major frame, waiting for a partition's window is not counted.
  one-window-each:
    formula: >
      forall m: scheduled_module, v: virtual_processor | partition_of(v, m) :
        count(w in m.ARINC653::Module_Schedule | defined(w.Partition) && w.Partition = v) = 1
    if-false: Only a partition's first window is read, and one with no window gets no delay.
  windows-named:
    formula: "forall m: scheduled_module, w in m.ARINC653::Module_Schedule : defined(w.Partition)"
    if-false: A window that names no partition is dropped, which shifts all the later ones.
  windows-fill-frame:
    formula: >
      forall m: scheduled_module | defined(m.ARINC653::Module_Major_Frame) :
        sum(w in m.ARINC653::Module_Schedule : w.Duration) = m.ARINC653::Module_Major_Frame
    if-false: Offsets are worked out from windows that do not add up to the frame.
  processes-in-partitions:
    formula: >
      forall p: process :
        defined(p.Actual_Processor_Binding) && (exists v in p.Actual_Processor_Binding : v in virtual_processor)
    if-false: A process outside every partition has no place in the generated module.
  threads-timed:
    formula: >
      forall t: thread :
        defined(t.Dispatch_Protocol) && t.Dispatch_Protocol in ["periodic", "sporadic"]
        && defined(t.Period) && t.Period > 0 && t.Deadline > 0
    if-false: No ARINC 653 process can be generated for a thread with no period and deadline.

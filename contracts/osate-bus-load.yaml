name: osate-bus-load
description: OSATE's "Analyze bus load".
inputs:
  - connection.Actual_Connection_Binding
  - connection.SEI::BandWidthBudget
  - bus.SEI::BandWidthCapacity
functions:
  host:
    description: The processor that runs the thread, behind any partition.
    arguments: {t: thread}
    value: >
      if cpu(t) notin virtual_processor then cpu(t)
      else if defined(cpu(t).Actual_Processor_Binding) then cpu(t).Actual_Processor_Binding[0]
      else parent(cpu(t))
  on_a_bus:
    arguments: {c: connection}
    value: >
      defined(c.Actual_Connection_Binding)
      && (exists carrier in c.Actual_Connection_Binding : carrier in bus || carrier in virtual_bus)
  has_rate:
    arguments: {f: feature}
    value: >
      defined(f.SEI::Message_Rate) || defined(f.SEI::Data_Rate)
      || (defined(f.Output_Rate.Rate_Unit) && f.Output_Rate.Rate_Unit = "persecond")
      || (defined(parent(f).Period) && parent(f).Period > 0)
sorts:
  carried:
    of: {c: connection}
    where: kind(c) != access && source_end(c) in feature && on_a_bus(c)
assumes:
  remote-connections-bound:
    formula: >
      forall c: connection
        | defined(host(source(c))) && defined(host(destination(c)))
          && host(source(c)) != host(destination(c)) :
        on_a_bus(c)
    if-false: Traffic between processors that is bound to no bus is not counted.
  sizes-given:
    formula: >
      forall c: carried :
        defined(source_end(c).Data_Size) && source_end(c).Data_Size > 0
        || defined(source_end(c).Source_Data_Size) && source_end(c).Source_Data_Size > 0
    if-false: A connection whose data has no size puts no load on its bus.
  rates-given:
    formula: "forall c: carried : has_rate(source_end(c))"
    if-false: A connection whose source has neither a rate nor a period puts no load on its bus.
  capacities-given:
    formula: >
      forall b: bus | (exists c: carried : b in c.Actual_Connection_Binding) :
        defined(b.SEI::BandWidthCapacity) && b.SEI::BandWidthCapacity > 0
    if-false: The load of a bus with no capacity is compared with nothing.

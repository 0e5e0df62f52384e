name: osate-resource-budgets
description: OSATE's "Analyze resource budgets (bound)".
inputs:
  - component_with_budget.SEI::MIPSBudget
  - component_with_budget.SEI::MIPSCapacity
  - component_with_budget.SEI::RAMBudget
  - component_with_budget.SEI::RAMCapacity
  - component_with_budget.SEI::ROMBudget
  - component_with_budget.SEI::ROMCapacity
  - thread.Actual_Processor_Binding
functions:
  software:
    arguments: {c: component}
    value: c in thread || c in thread_group || c in process
  states_demand:
    arguments: {c: component}
    value: >
      defined(c.SEI::MIPSBudget) && c.SEI::MIPSBudget > 0
      || defined(c.SEI::InstructionsPerDispatch) || c in thread && timed(c)
  covered:
    description: The component, or something inside it, states a demand.
    arguments: {c: component}
    value: "states_demand(c) || (exists t: thread | inside(t, c) : states_demand(t))"
  positive_capacity:
    arguments: {m: memory}
    value: >
      defined(m.SEI::RAMCapacity) && m.SEI::RAMCapacity > 0
      || defined(m.SEI::ROMCapacity) && m.SEI::ROMCapacity > 0
      || defined(m.Memory_Size) && m.Memory_Size > 0
sorts:
  component_with_budget:
    of: {c: component}
    where: >
      defined(c.SEI::MIPSBudget) || defined(c.SEI::MIPSCapacity) || defined(c.SEI::RAMBudget)
      || defined(c.SEI::RAMCapacity) || defined(c.SEI::ROMBudget) || defined(c.SEI::ROMCapacity)
assumes:
  threads-bound:
    formula: "forall t: thread : defined(cpu(t))"
    if-false: The demand of a thread that is not bound is counted on no processor.
  demands-given:
    formula: "forall t: thread : states_demand(t)"
    if-false: A thread with no budget, instruction count or timing demands nothing in the analysis.
  parts-all-or-none:
    formula: >
      forall c: component, part in children(c)
        | defined(c.SEI::MIPSBudget) && software(part) && !covered(part) :
        !(exists other in children(c) | software(other) : covered(other))
    if-false: One part's demand displaces the budget of the whole, and the other parts count as zero.
  processor-capacities-given:
    formula: >
      forall p: processor | (exists t: thread | defined(cpu(t)) : cpu(t) = p) :
        defined(p.SEI::MIPSCapacity) && p.SEI::MIPSCapacity > 0
        || defined(p.Processor_Capacity) && p.Processor_Capacity > 0
    if-false: The analysis reports an error for a processor in use that has no capacity.
  memory-capacities-given:
    formula: >
      forall m: memory
        | (exists c: component | defined(c.Actual_Memory_Binding) : m in c.Actual_Memory_Binding) :
        positive_capacity(m)
    if-false: The analysis reports an error for a memory in use that has no capacity.

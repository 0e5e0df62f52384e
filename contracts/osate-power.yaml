name: osate-power
description: OSATE's "Analyze power requirements".
inputs: [component_with_power.SEI::PowerCapacity, feature.SEI::PowerBudget, feature.SEI::PowerSupply]
functions:
  distributes:
    arguments: {c: component}
    value: defined(c.SEI::PowerCapacity)
  far_end:
    arguments: {c: connection, near: element}
    value: if source_end(c) = near then destination(c) else source(c)
  has_power_figure:
    arguments: {end: element}
    value: defined(end.SEI::PowerBudget) && end.SEI::PowerBudget > 0 || defined(end.SEI::PowerSupply)
sorts:
  component_with_power:
    of: {c: component}
    where: "distributes(c) || (exists f in features(c) : defined(f.SEI::PowerBudget))"
  consumer:
    of: {f: feature}
    where: defined(f.SEI::PowerBudget) && !distributes(parent(f))
assumes:
  capacities-given:
    formula: "forall d: component | distributes(d) : d.SEI::PowerCapacity > 0"
    if-false: A distributor with no capacity is skipped without a word.
  consumers-connected:
    formula: >
      forall f: consumer :
        (exists c: connection | source_end(c) = f : distributes(destination(c)))
        || (exists c: connection | destination_end(c) = f : distributes(source(c)))
    if-false: A budget that is not connected straight to a component with a PowerCapacity is not counted.
  budgets-given:
    formula: >
      forall c: connection, end in [source_end(c), destination_end(c)]
        | kind(c) != port && end in feature && distributes(far_end(c, end)) && !distributes(parent(end)) :
        has_power_figure(end)
    if-false: A consumer with no budget draws no power in the analysis.
  distributors-draw-nothing:
    formula: "forall f: feature | distributes(parent(f)) : !defined(f.SEI::PowerBudget)"
    if-false: A budget on a distributor's own feature is added to the supply, not to the demand.

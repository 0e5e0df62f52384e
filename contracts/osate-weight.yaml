name: osate-weight
description: OSATE's "Analyze weight totals".
inputs: [component_with_weight.SEI::NetWeight, component_with_weight.SEI::GrossWeight, component_with_weight.SEI::WeightLimit]
functions:
  physical:
    arguments: {c: component}
    value: c in processor || c in memory || c in bus || c in device
  net:
    arguments: {part: element}
    value: if defined(part.SEI::NetWeight) then part.SEI::NetWeight else 0
  stated:
    description: The gross weight where there is one, as it covers all that is inside.
    arguments: {part: element}
    value: if defined(part.SEI::GrossWeight) then part.SEI::GrossWeight else net(part)
  counts_in:
    description: No component between the two has a gross weight that already covers the part.
    arguments: {part: element, whole: component}
    value: "inside(part, whole) && !(exists m: with_gross_weight : inside(part, m) && inside(m, whole))"
sorts:
  component_with_weight:
    of: {c: component}
    where: defined(c.SEI::NetWeight) || defined(c.SEI::GrossWeight) || defined(c.SEI::WeightLimit)
  with_gross_weight:
    of: {c: component}
    where: defined(c.SEI::GrossWeight)
  weighed_connection:
    description: A two-way bus access is two connections but one cable.
    of: {c: connection}
    where: >
      stated(c) > 0
      && !(exists back: connection | source_end(back) = destination_end(c) && source_end(back) in bus :
        destination_end(back) = source_end(c))
assumes:
  leaves-weighed:
    formula: >
      forall c: component | physical(c) && !(exists part in children(c) : physical(part)) : stated(c) > 0
    if-false: A part with no weight counts as weightless, so the total is too low.
  gross-covers-parts:
    formula: >
      forall c: with_gross_weight :
        c.SEI::GrossWeight >= net(c)
          + sum(part: component_with_weight | counts_in(part, c) : stated(part))
          + sum(cable: weighed_connection | counts_in(cable, c) : stated(cable))
    if-false: The gross weight is less than the sum of the parts, so one of the figures is wrong.
  only-cables-weigh:
    formula: "forall c: weighed_connection : source_end(c) in bus || destination_end(c) in bus"
    if-false: The weight of a connection that is not a bus access is not counted.

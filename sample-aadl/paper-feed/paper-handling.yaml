name: paper-handling
description: What the sheet between the two rollers can take. Speeds are in mm/s.
parameters:
  most_slip: 25
guarantees:
  no-tear-or-buckle:
    formula: AtMost("slip", most_slip) && AtLeast("slip", -most_slip)
    if-false: The rollers' speeds differ enough to tear or buckle the sheet.

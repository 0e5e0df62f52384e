name: power
description: What processors draw, what a pack of cells delivers, and how warm its cells get.
property-sets: [proviso_power.aadl]

functions:
  dynamic_share:
    description: >
      The fraction of its Dynamic_Power that a busy processor draws. The voltage falls with the
      clock, and the power goes with the clock times the square of the voltage.
    arguments: {p: processor}
    value: p.Speed * p.Speed * p.Speed

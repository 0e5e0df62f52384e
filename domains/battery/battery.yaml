name: battery
description: Packs of cells, discharged in groups that a scheduler picks.
property-sets: [proviso_battery.aadl]

sorts:
  battery:
    of: {d: device}
    where: defined(d.Is_Multicell_Battery) && d.Is_Multicell_Battery

runtime:
  Spent:
    arguments: {b: battery}
    type: bool
    description: "{b} is spent"
  TN:
    arguments: {b: battery, i: int}
    type: int
    description: "cells of {b} with {i} thermal neighbours"

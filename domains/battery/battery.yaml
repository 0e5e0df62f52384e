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

semantics:
  scope: {b: battery}

  requires:
    - that: b.Cell_Rows > 0 && b.Cell_Cols > 0 && b.Serial_Req > 0 && b.Paral_Req > 0
      reason: "Cell_Rows, Cell_Cols, Serial_Req and Paral_Req of {b} must be at least 1"
    - that: b.Cell_Rows * b.Cell_Cols <= 10000
      reason: "{b} has more than 10,000 cells"
    - that: b.Bat_Scheduler = "FGURR" || b.Bat_Scheduler = "FGWRR" || b.Bat_Scheduler = "GPWRR"
      reason: "the Bat_Scheduler of {b} is not covered: it must be FGURR, FGWRR or GPWRR"

  parameters:
    cells: b.Cell_Rows * b.Cell_Cols
    columns: b.Cell_Cols
    serial: b.Serial_Req
    parallel: b.Paral_Req
    rotating: b.Bat_Scheduler = "FGURR"
    packing: b.Bat_Scheduler = "GPWRR"

  grid:
    rows: b.Cell_Rows
    columns: b.Cell_Cols
    cell: cell_state
    legend: [charged, discharging, empty]

  programs:
    - name: worst selection
      kind: covers-runs
      promela: [wiring.pml, worst.pml]
      when: b.Bat_Scheduler = "GPWRR" && b.Serial_Req * b.Paral_Req <= b.Cell_Rows * b.Cell_Cols
    - name: selections
      kind: covers-runs
      promela: [wiring.pml, selections.pml]
      instead-of: worst selection
    - name: exact
      kind: exact
      promela: [wiring.pml, exact.pml]

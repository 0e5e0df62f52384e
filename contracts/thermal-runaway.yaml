name: thermal-runaway
description: Works out how much each pattern of discharging cells heats the pack, under the processors' load.
inputs: [processor.Speed, battery.Cell_Rows, battery.Cell_Cols]
outputs: [battery.K0, battery.K1, battery.K2, battery.K3]
assumes:
  layout-known:
    formula: "forall b: battery : b.Cell_Rows >= 1 && b.Cell_Cols >= 1"
    if-false: The pack has no cells to work out weights for.

name: thermal-runaway
description: Works out how much each pattern of discharging cells heats the pack, under the processors' load.
inputs:
  - processor.Speed
  - processor.Static_Power
  - processor.Dynamic_Power
  - battery.Cell_Rows
  - battery.Cell_Cols
  - battery.Base_Load
  - battery.Required_Voltage
  - battery.Required_Current
  - battery.Cell_Voltage
  - battery.Cell_Current
  - battery.Cell_Resistance
  - battery.Cell_Thermal_Resistance
  - battery.Neighbour_Coupling
  - battery.Ambient_Temperature
  - battery.Temperature_Limit
outputs: [battery.K0, battery.K1, battery.K2, battery.K3]
assumes:
  layout-known:
    formula: "forall b: battery : b.Cell_Rows >= 1 && b.Cell_Cols >= 1"
    if-false: The pack has no cells to work out weights for.

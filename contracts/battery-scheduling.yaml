name: battery-scheduling
description: Picks which cells discharge together, so that the pack delivers its power and does not overheat.
inputs:
  - battery.Cell_Rows
  - battery.Cell_Cols
  - battery.K0
  - battery.K1
  - battery.K2
  - battery.K3
  - battery.Required_Voltage
  - battery.Max_Voltage
  - battery.Required_Current
  - battery.Cell_Voltage
  - battery.Cell_Current
outputs: [battery.Bat_Scheduler, battery.Serial_Req, battery.Paral_Req]
guarantees:
  stays-cool:
    formula: >
      forall b: battery :
        G(b.K0 * TN(b, 0) + b.K1 * TN(b, 1) + b.K2 * TN(b, 2) + b.K3 * TN(b, 3) >= 0)
    if-false: Cells that discharge side by side heat each other faster than the pack can cool.
  delivers:
    formula: >
      forall b: battery :
        (defined(b.Required_Voltage) => b.Serial_Req * b.Cell_Voltage >= b.Required_Voltage)
        && (defined(b.Max_Voltage) => b.Serial_Req * b.Cell_Voltage <= b.Max_Voltage)
        && (defined(b.Required_Current) => b.Paral_Req * b.Cell_Current >= b.Required_Current)
    if-false: The pack is wired for a voltage or a current that does not suit its load.

name: geo-fence
description: Keeps a vehicle inside a rectangle, whatever its controller commands.
inputs:
  - fenced_thread.Enforcement::Fence_Width
  - fenced_thread.Enforcement::Fence_Length
  - fenced_thread.Enforcement::Braking_Distance
  - fenced_thread.Enforcement::Guard_Distance
  - fenced_thread.Enforcement::Max_Speed
  - fenced_thread.Period

assumes:
  periodic:
    formula: >
      forall t: fenced_thread :
        t.Period > 0 && (defined(t.Dispatch_Protocol) => t.Dispatch_Protocol = "periodic")
    if-false: A command may stay in force for longer than the period that the proof allows for.
  on-time:
    formula: "forall t: fenced_thread : G !Late(t)"
    if-false: >
      An old command stays in force for longer than one period, and can carry the vehicle through the fence.
      An untrusted thread needs a budget, and one that has a fence also needs an Enforcer_Time.

trusts:
  starts-inside: The vehicle starts at least Braking_Distance from every side.
  fresh-position: >
    The position that a command is judged by is the vehicle's when the command takes effect, or
    Braking_Distance also covers the error and the age of that position.

functions:
  clear_by:
    description: The position is at least the margin from both ends of one axis.
    arguments:
      position: Enforcement::Length_Units
      extent: Enforcement::Length_Units
      margin: Enforcement::Length_Units
    value: position >= margin && extent - position >= margin
  keeps_off:
    description: Along one axis, the velocity is not toward an end that is the margin away or less.
    arguments:
      position: Enforcement::Length_Units
      velocity: Enforcement::Speed_Units
      extent: Enforcement::Length_Units
      margin: Enforcement::Length_Units
    value: (velocity < 0 => position > margin) && (velocity > 0 => extent - position > margin)
  along:
    description: The point lies on the way from a start over some distance.
    arguments:
      point: Enforcement::Length_Units
      start: Enforcement::Length_Units
      distance: Enforcement::Length_Units
    value: (start <= point && point <= start + distance) || (start + distance <= point && point <= start)

enforcers:
  fence:
    for: {t: fenced_thread}
    deadline: t.Deadline
    state: {x: Enforcement::Length_Units, y: Enforcement::Length_Units}
    action: {vx: Enforcement::Speed_Units, vy: Enforcement::Speed_Units}
    safe: >
      clear_by(x, t.Enforcement::Fence_Width, 0) && clear_by(y, t.Enforcement::Fence_Length, 0)
    enforceable: >
      clear_by(x, t.Enforcement::Fence_Width, t.Enforcement::Braking_Distance)
        && clear_by(y, t.Enforcement::Fence_Length, t.Enforcement::Braking_Distance)
    # Any part of the commanded move, so the proof also covers the moments within a period.
    step: along(next_x, x, vx * period) && along(next_y, y, vy * period)
    allowed: >
      t.Enforcement::Max_Speed >= 0
        && vx * vx + vy * vy <= t.Enforcement::Max_Speed * t.Enforcement::Max_Speed
        && keeps_off(x, vx, t.Enforcement::Fence_Width, t.Enforcement::Guard_Distance)
        && keeps_off(y, vy, t.Enforcement::Fence_Length, t.Enforcement::Guard_Distance)
    fallback: {vx: 0, vy: 0}

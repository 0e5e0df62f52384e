name: can
description: Periodic messages that compete for a CAN bus.
property-sets: [can.aadl]
steps: false

sorts:
  message:
    of: {c: connection}
    where: defined(c.Can::Identifier)

functions:
  bus_of:
    arguments: {m: message}
    value: m.Actual_Connection_Binding[0]
  frame_time:
    description: The longest that a frame takes, with an 11-bit identifier and every stuff bit.
    arguments: {m: message}
    value: (55 + 10 * m.Can::Payload_Bytes) * bus_of(m).Can::Bit_Time

runtime:
  Waiting: {arguments: {m: message}, type: bool, description: "{m} waits for the bus"}
  Sending: {arguments: {m: message}, type: bool, description: "{m} is on the bus"}
  Lost: {arguments: {m: message}, type: bool, description: "a value of {m} is overwritten unsent"}

semantics:
  scope: {b: bus}
  members: {m: message}
  scope-of: bus_of(m)
  requires:
    - that: source(m).Period > 0
      reason: "the sender of {m} needs a Period above 0"
  parameters:
    identifier: m.Can::Identifier
    period: source(m).Period
    length: frame_time(m)
  lanes: [Lost, Sending, Waiting]
  promela: arbitration.pml

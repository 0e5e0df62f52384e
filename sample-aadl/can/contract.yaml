name: can-latency
description: Bounds the delay of each message by one period.
inputs: [message.Can::Identifier, message.Can::Payload_Bytes, bus.Can::Bit_Time]
assumes:
  unique-identifiers: >
    forall a: message, b: message | a != b && bus_of(a) = bus_of(b) :
      a.Can::Identifier != b.Can::Identifier
  gets-the-bus: "forall m: message : G(Waiting(m) => F Sending(m))"
  nothing-lost:
    formula: "forall m: message : G !Lost(m)"
    if-false: A value is overwritten before it is sent, so its delay has no bound.
trusts:
  one-clock: The senders start together and do not drift, and every frame takes its longest time.

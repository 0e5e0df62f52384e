name: voltage-control
description: The control engineer's design of the regulator, and what it takes from the platform.
parameters:
  limit: 120
assumes:
  sampled-every-second: Periodic("voltmeter.release", 1 sec, 0)
  latency: "forall f: flow : Latency_Within(f, f.Latency.max)"
guarantees:
  below-limit:
    formula: AtMost("load_volts", limit)
    if-false: The loads get more voltage than they are rated for.
  recovers: abs(Last("generator_volts") - 115) <= 0.5

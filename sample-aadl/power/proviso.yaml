root: Power::Grid.fast
use: [observed-timing]
contracts: [voltage-control.yaml]

simulation:
  for: 40 sec
  log-every: 10 ms
  constants:
    wanted: 115
    droop: 0.05                     # the generator's resistance over that of one load
    resting: wanted * (1 + droop)   # the field that holds the voltage under one load
  plant:
    inputs:
      excitation: resting
      connected: 1
    states:
      field: {initial: resting, rate: (excitation - field) / 2}
    signals:
      load: if time < 15 sec then 1 else 3
      generator_volts: field / (1 + droop * load * connected)
      load_volts: generator_volts * connected
  laws:
    voltmeter:
      send: {reading: generator_volts}
    control.regulator:
      initial: {integral: resting}
      compute:
        error: wanted - reading
        integral: integral + 2.5 * error
      send: {command: integral + 1.5 * error}
    exciter:
      apply: {excitation: command}
    protection.relay:
      initial: {shed: false}
      compute:
        shed: >
          shed || defined(self.Load_Shedding::Above) && generator_volts > self.Load_Shedding::Above
      apply: {connected: if shed then 0 else 1}

# How slow may the network be? A slower one is cheaper.
explore:
  vary:
    delay: [30 ms, 50 ms, 70 ms, 90 ms, 110 ms, 135 ms]
  set:
    network.Latency: delay
  maximize:
    latency: LongestDelay("regulation.start", "regulation.complete")
  minimize:
    peak: Highest("load_volts")

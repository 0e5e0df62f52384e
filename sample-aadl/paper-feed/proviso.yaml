use: [observed-timing]
contracts: [paper-handling.yaml]

simulation:
  for: 12 sec
  log-every: 10 ms
  constants:
    drive_lag: 0.4    # seconds
    feed_lag: 0.3
    # A slow loop needs a low gain to be stable.
    gain: >
      0.15 / max(t: thread | name(t) = "tracker" : t.Period / 1 sec)
  plant:
    inputs: {drive_duty: 0, feed_duty: 0}
    states:
      drive_speed: {initial: 0, rate: (drive_duty - drive_speed) / drive_lag}
      feed_speed: {initial: 0, rate: (feed_duty - feed_speed) / feed_lag}
    signals:
      # A sheet every 4 s, at up to 200 mm/s.
      profile: 100 * (1 - cos(2 * pi * time / 4 sec))
      acceleration: 50 * pi * sin(2 * pi * time / 4 sec)
      error: profile - drive_speed
      slip: drive_speed - feed_speed
  laws:
    app.drive.encoder:
      send: {shortfall: profile - drive_speed}
    app.drive.tracker:
      send: {duty: profile + drive_lag * acceleration + gain * shortfall}
    app.drive.amplifier:
      apply: {drive_duty: duty}
    app.feed.encoder:
      send: {shortfall: profile - feed_speed}
    app.feed.tracker:
      send: {duty: profile + feed_lag * acceleration + gain * shortfall}
    app.feed.amplifier:
      apply: {feed_duty: duty}

explore:
  vary:
    period: [20 ms, 40 ms, 60 ms, 80 ms, 100 ms, 200 ms, 300 ms, 400 ms, 500 ms, 600 ms, 700 ms, 800 ms]
    mhz: [3.3, 5, 10, 16.6, 20, 33.3, 50, 100, 133]
  set:
    thread_group.Period: period
    cpu.Speed: mhz / 133
  minimize:
    mhz: mhz
    rms_error: Rms("error")

name: timing
description: Events and signals of one recorded or simulated run. A verdict is evidence about that run only.

functions:
  Latency_Within:
    description: Each sample that enters the end-to-end flow, or a newer one, has left it within the time.
    arguments: {f: flow, d: time}
    value: Within(path(f) + ".start", path(f) + ".complete", d)

trace:
  Within:
    arguments: {a: string, b: string, d: time}
    type: bool
    description: "each {b} comes within {d} of its {a}"
  Periodic:
    arguments: {a: string, period: time, jitter: time}
    type: bool
    description: "each gap between two {a} is within {jitter} of {period}"
  Sporadic:
    arguments: {a: string, gap: time}
    type: bool
    description: "each gap between two {a} is at least {gap}"
  Precedes:
    arguments: {a: string, b: string}
    type: bool
    description: "each {b} comes strictly after its {a}"
  Continues:
    arguments: {a: string, d: time}
    type: bool
    description: "the trace ends at most {d} after the last {a}"
  AtMost:
    arguments: {signal: string, limit: real}
    type: bool
    description: "no value of {signal} is above {limit}"
  AtLeast:
    arguments: {signal: string, limit: real}
    type: bool
    description: "no value of {signal} is below {limit}"
  Highest:
    arguments: {signal: string}
    type: real
    description: "the highest value of {signal}"
  Lowest:
    arguments: {signal: string}
    type: real
    description: "the lowest value of {signal}"
  Last:
    arguments: {signal: string}
    type: real
    description: "the last value of {signal}"
  Mean:
    arguments: {signal: string}
    type: real
    description: "the mean of {signal} over time"
  Rms:
    arguments: {signal: string}
    type: real
    description: "the root mean square of {signal} over time"
  LongestDelay:
    arguments: {a: string, b: string}
    type: time
    description: "the longest time from an {a} to its {b}"

name: priorities
description: Gives a thread with a shorter deadline a higher priority.
command: [python3, priorities.py]
parameters:
  highest_priority: 99
inputs: [thread.Deadline]
outputs: [thread.Priority]
assumes:
  deadlines-known: "forall t: thread : defined(t.Deadline)"
guarantees:
  urgent-first: "forall a: thread, b: thread | a.Deadline < b.Deadline : a.Priority > b.Priority"
  in-range: "forall t: thread : 1 <= t.Priority && t.Priority <= highest_priority"

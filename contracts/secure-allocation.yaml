name: secure-allocation
description: Lists, for each thread, the threads of other security levels that it may not share a processor with.
inputs: [thread.SEI::SecurityLevel]
outputs: [thread.Not_Colocated]
assumes:
  levels-set:
    formula: "forall t: thread : defined(t.SEI::SecurityLevel)"
    if-false: A thread with no security level is kept apart from nothing.
guarantees:
  levels-apart:
    formula: >
      forall a: thread, b: thread | a.SEI::SecurityLevel != b.SEI::SecurityLevel :
        b in a.Not_Colocated
    if-false: Bin packing may put threads of different security levels on one processor.

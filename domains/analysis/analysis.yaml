name: analysis
description: What the contracts of the built-in analyses share.

functions:
  keeps_to_budget:
    description: Whether the thread takes no more of its processor than its worst-case demand.
    arguments: {t: thread}
    value: "!t.Enforcement::Untrusted || t.Enforcement::Budget_Enforced"
  always_answers:
    description: Whether each job of the thread ends, once it has had its worst-case demand.
    arguments: {t: thread}
    value: "!t.Enforcement::Untrusted || has_enforcer(t)"

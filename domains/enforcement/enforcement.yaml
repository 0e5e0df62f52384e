name: enforcement
description: Small trusted enforcers around controllers that nobody can verify.
property-sets: [enforcement.aadl]

units:
  Enforcement::Speed_Units: 1 Enforcement::Length_Units::m / 1 sec

sorts:
  fenced_thread:
    description: A thread with any part of a geo-fence, so that one with half a fence is not overlooked.
    of: {t: thread}
    where: >
      defined(t.Enforcement::Fence_Width) || defined(t.Enforcement::Fence_Length)
        || defined(t.Enforcement::Braking_Distance) || defined(t.Enforcement::Guard_Distance)
        || defined(t.Enforcement::Max_Speed)

# The aircraft after one edit, which breaks assumptions of two other teams.
include: [../aircraft]
use:
  - secure-allocation
  - bin-packing
  - thread-safety
  - frequency-scaling
  - thermal-runaway
  - battery-scheduling

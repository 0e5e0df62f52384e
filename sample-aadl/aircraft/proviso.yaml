# An autonomous aircraft after its six analyses have run. Every clause holds.
use:
  - secure-allocation
  - bin-packing
  - thread-safety
  - frequency-scaling
  - thermal-runaway
  - battery-scheduling

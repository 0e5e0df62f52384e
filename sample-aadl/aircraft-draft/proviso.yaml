# The aircraft before any analysis has run: proviso run sample-aadl/aircraft-draft --out DIR
include: [../aircraft/design]
use:
  - secure-allocation
  - bin-packing
  - thread-safety
  - frequency-scaling
  - thermal-runaway
  - battery-scheduling

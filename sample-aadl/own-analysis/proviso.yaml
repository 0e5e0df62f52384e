# An analysis of your own, in Python, gives the aircraft's threads their priorities.
# The built-in analyses that read priorities run after it.
include: [../aircraft/design]
contracts: [priorities.yaml]
use: [secure-allocation, bin-packing, schedulability, flow-latency]

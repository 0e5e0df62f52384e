# proviso run sample-aadl/rover --out DIR stops frequency scaling before it picks a harmful speed.
use: [frequency-scaling]

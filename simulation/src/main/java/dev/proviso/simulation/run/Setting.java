package dev.proviso.simulation.run;

import dev.proviso.simulation.loop.LoopRun;
import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.trace.TraceListener;
import java.util.SplittableRandom;

/** What all the parts of one run share. Each part splits its own numbers off {@code random}. */
record Setting(
    Agenda agenda, Demand demand, SplittableRandom random, TraceListener listener, LoopRun loop) {}

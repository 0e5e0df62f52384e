package dev.proviso.simulation.explore;

import com.google.common.base.Throwables;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.verdict.Progress;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Every design of a space, tried.
 *
 * @param front those whose contracts hold and that no other such design beats
 * @param contracts the names of those that were checked
 * @param simulated whether any verdict or score comes from a simulated run
 */
public record Exploration(
    DesignSpace space,
    List<Design> designs,
    List<Design> front,
    List<String> contracts,
    boolean simulated,
    List<Diagnostic> warnings) {
  /** Formulas are nested to a stated limit, and their passes recurse. */
  private static final long STACK_BYTES = 256L << 20;

  private static final String ACTIVITY = "trying designs";

  /** Tries as many designs at once as the options allow jobs. */
  public static Exploration of(Workspace workspace, Scenario scenario, CheckOptions options) {
    DesignSpace space = DesignSpace.of(workspace, scenario);
    List<String> contracts = workspace.plan().order().stream().map(Contract::name).toList();
    Set<Diagnostic> warnings = ConcurrentHashMap.newKeySet();
    var simulated = new AtomicBoolean();
    var audience =
        new Audience() {
          @Override
          public void simulating(Simulation simulation) {
            simulated.set(true);
            warnings.addAll(simulation.warnings());
          }
        };
    var quiet =
        new CheckOptions(
            options.plain(),
            false,
            options.allowC(),
            options.modes(),
            options.tools().withJobs(1),
            Optional.empty(),
            Progress.NONE);
    ThreadLocal<Trial> trials =
        ThreadLocal.withInitial(() -> new Trial(space, workspace, scenario, quiet, audience));
    List<Design> designs = inParallel(space.size(), i -> trials.get().of(i), options);
    return new Exploration(
        space,
        designs,
        Pareto.front(designs, space.objectives()),
        contracts,
        simulated.get(),
        warnings.stream().sorted(Comparator.comparing(Diagnostic::toString)).toList());
  }

  /** Undecided while any design is, since that one might belong on the front. */
  public Status status() {
    if (count(Status.UNDECIDED) > 0) {
      return Status.UNDECIDED;
    }
    return front.isEmpty() ? Status.FAILED : Status.PASSED;
  }

  public long count(Status status) {
    return designs.stream().filter(design -> design.status() == status).count();
  }

  private static List<Design> inParallel(
      int size, IntFunction<Design> trial, CheckOptions options) {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Math.min(size, options.tools().jobs()),
            work -> new Thread(null, work, "proviso-explore", STACK_BYTES));
    try {
      List<CompletableFuture<Design>> futures =
          IntStream.range(0, size)
              .mapToObj(i -> CompletableFuture.supplyAsync(() -> trial.apply(i), pool))
              .toList();
      var designs = new ArrayList<Design>();
      for (CompletableFuture<Design> future : futures) {
        options.progress().update(ACTIVITY, designs.size(), size);
        designs.add(future.join());
      }
      return designs;
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
      throw e;
    } finally {
      pool.shutdownNow();
      options.progress().update(ACTIVITY, size, size);
    }
  }
}

package dev.proviso.promela.spin;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The threads, files and queue of a service that has been given its first search. */
final class Session implements AutoCloseable {
  private static final long STOP_SECONDS = 20;

  private final ExecutorService workers;
  private final ExecutorService background;
  private final Workshop shop;
  private final Runner runner;
  private final Map<String, Program> programs = new HashMap<>();
  private final Map<List<Object>, Job> jobs = new HashMap<>();
  private boolean closed;

  Session(SpinSettings settings) {
    ThreadFactory daemons =
        task -> {
          Thread thread = new Thread(task, "proviso-spin");
          thread.setDaemon(true);
          return thread;
        };
    workers = Executors.newFixedThreadPool(settings.jobs(), daemons);
    background = Executors.newCachedThreadPool(daemons);
    boolean remote = settings.executor() == SpinSettings.Executor.SLURM;
    Scratch scratch = Scratch.of(settings);
    shop =
        new Workshop(
            settings,
            scratch,
            new Cache(settings.cache(), Cache.DEFAULT_LIMIT_BYTES),
            background,
            new Shared<>(background, () -> Toolchain.locate(settings.host(), scratch)));
    runner = remote ? new SlurmRunner(shop) : new LocalRunner(shop);
  }

  /** A search, and the number of callers who still want its result. */
  private final class Job implements Runnable {
    final CompletableFuture<SearchResult> result = new CompletableFuture<>();
    final FutureTask<Void> task = new FutureTask<>(this, null);
    final Program program;
    final Search search;
    int callers;

    Job(Program program, Search search) {
      this.program = program;
      this.search = search;
    }

    @Override
    public void run() {
      try {
        SearchResult found =
            new SearchRun(shop, runner, program, search, () -> prepareSequel(search)).result();
        if (!workers.isShutdown()) {
          result.complete(found);
        }
      } catch (InterruptedException cancelled) {
        Thread.currentThread().interrupt();
      } catch (RuntimeException | Error bug) {
        result.completeExceptionally(bug);
      }
    }
  }

  /** A failure here is met again, and reported, by the search that needs the verifier. */
  private void prepareSequel(Search first) {
    if (shop.settings().jobs() > 1) {
      new Shared<>(background, () -> prepare(first.sequel().get())).start();
    }
  }

  private boolean prepare(Optional<Search> sequel) throws SearchFailure, InterruptedException {
    if (sequel.isEmpty()) {
      return false;
    }
    Search search = sequel.get();
    Program program = program(search);
    int vector = Limits.first(search, shop.settings().memoryBytes()).vectorBytes();
    return program
        .verifier(search.claim() != null, program.vectorBytes(vector))
        .prepare(search.expectedStates());
  }

  private synchronized Program program(Search search) {
    return programs.computeIfAbsent(search.program(), text -> new Program(shop, text));
  }

  synchronized CompletableFuture<SearchResult> submit(Search search) {
    if (closed) {
      return CompletableFuture.completedFuture(cancelled());
    }
    Program program = program(search);
    List<Object> key = Arrays.asList(program, search.claim(), search.parameters(), search.budget());
    Job job = jobs.computeIfAbsent(key, absent -> new Job(program, search));
    if (job.callers++ == 0) {
      workers.execute(job.task);
    }
    CompletableFuture<SearchResult> own = job.result.copy();
    var unused =
        own.whenComplete(
            (result, problem) -> {
              if (own.isCancelled()) {
                withdraw(key, job);
              }
            });
    return own;
  }

  private synchronized void withdraw(List<Object> key, Job job) {
    if (--job.callers == 0) {
      jobs.remove(key);
      job.task.cancel(true);
    }
  }

  static SearchResult cancelled() {
    return SearchResult.of(SearchFailure.cancelled().outcome());
  }

  /** Ends every child process and removes every scratch file. Callers go on waiting. */
  void stop() {
    synchronized (this) {
      closed = true;
    }
    workers.shutdownNow();
    background.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      workers.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
      background.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException again) {
      interrupted = true;
    }
    shop.scratch().close();
    shop.cache().close();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    stop();
    List<Job> all;
    synchronized (this) {
      all = List.copyOf(jobs.values());
    }
    for (Job job : all) {
      job.result.complete(cancelled());
    }
  }
}

/* The threads that one claim names, without time. Where no deadline is missed, each of their jobs
 * is released, runs and ends, and only a job of a better rank can preempt it. */

#define MOST 4

byte count;
short thread[MOST];
byte slot[N];
bool may_be_preempted[MOST];
bool has_rival[MOST];   /* a thread that the claim does not name may run ahead of it */

bool ready[MOST], running[MOST];
byte awaited;           /* whose job must end next, for the run to be fair */

#define ahead(a, b) (!by_deadline(a) && fixed_rank(a) < fixed_rank(b))

#define Ready(t) ready[slot[t]]
#define Running(t) running[slot[t]]
#define CanPreempt_may(a, b) (a != b && Running(a) && Ready(b) && (by_deadline(a) || ahead(a, b)))
#define CanPreempt_must(a, b) (Running(a) && Ready(b) && ahead(a, b))

inline prepare() {
  int i, k;
  for (i : 0 .. N - 1) {
    if
    :: named(i) && (count == MOST || reads(Late)) -> uncovered("the claim is beyond this program")
    :: else
    fi;
    if
    :: named(i) -> thread[count] = i; slot[i] = count; count++
    :: else
    fi
  }
  for (k : 0 .. count - 1) {
    int t = thread[k];
    for (i : 0 .. N - 1) {
      if
      :: i != t && together(i, t) ->
        may_be_preempted[k] = may_be_preempted[k] || (by_deadline(t) -> deadline[i] < deadline[t] : ahead(i, t));
        has_rival[k] = has_rival[k] || (!named(i) && !ahead(t, i))
      :: else
      fi
    }
  }
}

inline move(k) {
  bool ended = false;
  if
  :: skip
  :: running[k] -> ended = true; ready[k] = false; running[k] = false
  fi;
  if
  :: k == awaited && (ended || (!ready[k] && sporadic[thread[k]])) ->
    awaited = (awaited + 1) % count;
    if
    :: awaited == 0 -> progress
    :: else
    fi
  :: else
  fi;
  if
  :: skip
  :: !ready[k] -> ready[k] = true
  fi;
  if
  :: skip
  :: ready[k] && (!running[k] || may_be_preempted[k]) -> running[k] = !running[k]
  fi
}

/* A processor runs one job, of the best rank, and does not idle while a job is ready. */
inline keep_rules() {
  int k, m;
  for (k : 0 .. count - 1) {
    bool excused = !ready[k] || running[k] || has_rival[k];
    for (m : 0 .. count - 1) {
      if
      :: m != k && running[m] && together(thread[k], thread[m]) ->
        excused = true;
        if
        :: running[k] || (ready[k] && ahead(thread[k], thread[m])) -> discard
        :: else
        fi
      :: else
      fi
    }
    if
    :: !excused -> discard
    :: else
    fi
  }
}

init {
  prepare();
  do
  :: {
      byte k;
      for (k : 0 .. count - 1) { move(k) }
    }
    keep_rules();
    observe
  od
}

/* Every run of periodic threads on one processor, in continuous time.
 *
 * A state stands for all the runs that have made the same decisions so far. Jobs are preempted
 * only at instants that are known, so in those runs the work that each job has left and the time
 * of the last dispatch vary independently, each over a range. Keeping the ranges loses nothing,
 * and the search does not depend on the size of a tick. */

int least[N], most[N];  /* the work left; of a rationed job, until it is paused */
int from, to;           /* the time of the last dispatch, after the last instant */

#define may_choose true
inline chose() { skip }

inline new_demand(i) {
  least[i] = (rationed[i] -> worst[i] : best[i]);
  most[i] = worst[i]
}

inline instant(gap) {
  int i;
  pass(gap);
  for (i : 0 .. N - 1) {
    if
    :: until[i] == 0 -> release(i)
    :: else
    fi
  }
  from = 0;
  to = 0
}

/* The running job stops at a time from soonest to latest: before the next instant, or just at it
 * and then ahead of its releases. */
inline stop_between(soonest, latest, gap, ends) {
  least[running[0]] = 0;
  most[running[0]] = 0;
  stop(0, ends);
  if
  :: soonest < gap -> from = soonest; to = lesser(latest, gap - 1); sometime(from - from % 2, to + to % 2)
  :: gap <= latest -> instant(gap)
  fi
}

inline step() {
  int gap = NONE, soonest, latest;
  short job = running[0];
  bool ends;
  next_instant(gap);
  if
  :: job == NONE -> instant(gap)
  :: else ->
    soonest = add_lower(from, least[job]);
    latest = (endless[job] -> gap + 2 : add_upper(to, most[job]));
    if
    :: latest > gap ->
      /* It is still there after the releases. It can have no work left only if it needs less than
       * its worst case. */
      least[job] = greater(soonest - gap, (!endless[job] && (best[job] == worst[job] || rationed[job])));
      most[job] = (endless[job] -> 0 : latest - gap);
      instant(gap)
    :: soonest <= gap || rationed[job] ->
      if
      :: rationed[job] && soonest <= gap -> ends = false
      :: ends = true; soonest = (rationed[job] -> from : soonest)
      fi;
      stop_between(soonest, latest, gap, ends)
    fi
  fi
}

init {
  check_length();
  {
    int i;
    for (i : 0 .. N - 1) { until[i] = offset[i] }
  }
  instant(0);
  do
  :: dispatch(0);
    if
    :: running[0] == NONE -> from = 0; to = 0
    :: else
    fi;
    observe;
    step()
  od
}

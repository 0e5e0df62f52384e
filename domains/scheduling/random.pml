/* Runs in which demands and sporadic releases are drawn from a seeded sequence. They find what
 * needs too many coincidences for a search that starts from the plainest runs. */

#define SEEDS 200
#define LENGTH 3000

int seed;
short steps;
int left[N];            /* the work to do, or NONE for a job that never ends */
bool exceeding[N];      /* the job will use its whole budget, and be paused */

#define may_choose false
inline chose() { skip }

/* The generator of Park and Miller. */
inline draw(result, count) { seed = seed * 16807 % 2147483647; result = seed / 8 % count }

inline new_demand(i) {
  int way, extra;
  draw(way, 4);
  draw(extra, worst[i] - best[i] + 1);
  left[i] = (way == 0 -> best[i] : (way == 1 -> best[i] + extra : (endless[i] -> NONE : worst[i])));
  exceeding[i] = rationed[i] && left[i] == worst[i]
}

/* A sporadic release comes at once, at any time, or within a tick of another thread's. */
inline put_off(i) {
  int way, extra, other;
  draw(way, 3);
  draw(other, N);
  draw(extra, (way == 1 -> period[i] : 3));
  until[i] = until[i] + (way == 0 -> 0 : (way == 1 -> extra :
      ((until[other] + extra - 1 - until[i]) % period[other] + period[other]) % period[other]))
}

inline releases() {
  int i;
  for (i : 0 .. N - 1) {
    if
    :: until[i] == 0 ->
      release(i);
      if
      :: sporadic[i] -> put_off(i)
      :: else
      fi
    :: else
    fi
  }
}

inline advance() {
  int s, gap = NONE;
  next_instant(gap);
  for (s : 0 .. SCOPES - 1) {
    gap = (running[s] != NONE && left[running[s]] != NONE -> lesser(gap, left[running[s]]) : gap)
  }
  for (s : 0 .. SCOPES - 1) {
    int job = running[s];
    if
    :: job != NONE && left[job] != NONE ->
      left[job] = left[job] - gap;
      if
      :: left[job] == 0 -> stop(s, !exceeding[job])
      :: else
      fi
    :: else
    fi
  }
  if
  :: gap > 0 -> pass(gap); releases()
  :: else
  fi
}

init {
  select (seed : 1 .. SEEDS);
  {
    int i;
    seed = seed * 7654321;
    for (i : 0 .. N - 1) {
      until[i] = offset[i];
      if
      :: sporadic[i] -> put_off(i)
      :: else
      fi
    }
  }
  releases();
  do
  :: {
      short s;
      for (s : 0 .. SCOPES - 1) { dispatch(s) }
    }
    observe;
    steps++;
    if
    :: steps == LENGTH -> discard
    :: else -> advance()
    fi
  od
}

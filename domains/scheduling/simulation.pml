/* Runs with definite times, on any number of processors and with sporadic threads. The plainest
 * come first: worst-case demands and the earliest releases, then runs with one deviation from
 * such a pattern, then two, then any number. */

#define UNLIMITED 3

mtype = { SLOWEST, SOONEST, AT_NEXT_EVENT };

int done[N];            /* the work done; for a rationed job, in this period */
mtype pace[N];          /* when the job will end */
mtype usual;
bool held[N];           /* a sporadic thread that is not released for now */
byte spare;             /* the deviations left */
hidden bool brief;      /* this step is one tick long */

#define may_choose (spare > 0)
inline chose() { spare = (spare == UNLIMITED -> spare : spare - 1) }

inline new_demand(i) { done[i] = 0; pace[i] = usual }

#define never_ends(i) (endless[i] && pace[i] != SOONEST)
#define work_left(i) greater((pace[i] == SOONEST -> best[i] : worst[i]) - done[i], 0)

inline releases() {
  int i;
  for (i : 0 .. N - 1) {
    if
    :: until[i] == 0 && !held[i] -> release(i)
    :: else
    fi
  }
}

inline deviate() {
  short i;
  if
  :: select (i : 0 .. SCOPES - 1);
    if
    :: running[i] == NONE -> discard
    :: else ->
      if
      :: pace[running[i]] != SOONEST -> pace[running[i]] = SOONEST
      :: pace[running[i]] != SLOWEST -> pace[running[i]] = SLOWEST
      :: pace[running[i]] != AT_NEXT_EVENT -> pace[running[i]] = AT_NEXT_EVENT
      fi
    fi
  :: any_sporadic ->
    select (i : 0 .. N - 1);
    if
    :: sporadic[i] && until[i] <= 1 -> held[i] = !held[i]; brief = true
    :: sporadic[i] -> held[i] = !held[i]
    :: else -> discard
    fi
  :: !brief -> brief = true
  fi
}

inline advance() {
  int s, gap = (brief -> 1 : NONE);
  next_instant(gap);
  for (s : 0 .. SCOPES - 1) {
    int job = running[s];
    if
    :: job != NONE && !never_ends(job) && (gap == NONE || work_left(job) < gap) -> gap = work_left(job)
    :: else
    fi
  }
  gap = (gap == NONE -> 1 : gap);
  for (s : 0 .. SCOPES - 1) {
    int job = running[s];
    if
    :: job != NONE ->
      done[job] = (endless[job] -> 0 : done[job] + gap);
      if
      :: (pace[job] == AT_NEXT_EVENT && done[job] >= best[job])
          || (!never_ends(job) && work_left(job) == 0) ->
        stop(s, !rationed[job] || pace[job] != SLOWEST);
        new_demand(job)
      :: else
      fi
    :: else
    fi
  }
  /* All releases of an instant happen together, so there are none unless time has passed. */
  if
  :: gap > 0 -> pass(gap); releases()
  :: else
  fi
}

/* Sporadic threads start at once, or wait, or start along with a periodic thread. */
inline choose_start() {
  short leader = NONE, i;
  bool wait = false;
  if
  :: skip
  :: any_sporadic -> wait = true
  :: any_sporadic && spare == 0 ->
    select (leader : 0 .. N - 1);
    if
    :: offset[leader] == 0 -> discard
    :: else
    fi
  fi;
  for (i : 0 .. N - 1) {
    held[i] = sporadic[i] && wait;
    until[i] = (sporadic[i] && leader != NONE -> offset[leader] : offset[i]);
    pace[i] = usual
  }
}

bool any_sporadic;

init {
  {
    int i;
    for (i : 0 .. N - 1) { any_sporadic = any_sporadic || sporadic[i] }
  }
  select (spare : 0 .. UNLIMITED);
  select (usual : SLOWEST .. SOONEST);
  choose_start();
  releases();
  do
  :: {
      short s;
      for (s : 0 .. SCOPES - 1) { dispatch(s) }
    }
    observe;
    {
      byte turn;
      for (turn : 1 .. 2) {
        if
        :: break
        :: may_choose -> chose(); deviate()
        fi
      }
    }
    advance()
  od
}

/* For a claim that bounds a weighted sum of TN under GPWRR: the one choice of cells with the least
 * sum, or the battery is spent. That choice is a shortest path, with a step for each cell. A place
 * on the path has the last cell, how far back the group's head is, and the links of these two. */

#define SLACK (cells - needed + 1)      /* how many cells can be the k-th of a choice */
#define REACH (2 * columns + 2)
#define PLACES (SLACK * REACH * 6)

#define place_now \
  ((((last - wired + 1) * REACH + (head == NONE -> 0 : last - head + 1)) * 2 + last_links) * 3 + head_links)
#define sum_now \
  (weight_of(TN, 0) * counts[0] + weight_of(TN, 1) * counts[1] \
    + weight_of(TN, 2) * counts[2] + weight_of(TN, 3) * counts[3])

int least[2 * PLACES];          /* the least sum for each place, at this step and at the next */
int from[needed * PLACES];      /* for each step and place: 1 + the place before, or 0 if not reached */
short chosen[needed];

inline go_to(step, place) {
  wired = step + 1;
  last = place / 6 / REACH + step;
  head = (place / 6 % REACH == 0 -> NONE : last - place / 6 % REACH + 1);
  last_links = place / 3 % 2;
  head_links = place % 3
}

/* A cell more than three rows on is no better than the one above it: neither is near the last. */
inline extend(step, place) {
  int cell, to, sum, before = (step == 0 -> 0 : least[(step - 1) % 2 * PLACES + place]);
  int first = (step == 0 -> 0 : place / 6 / REACH + step);
  for (cell : first .. (first + 3 * columns < step + SLACK -> first + 3 * columns : step + SLACK) - 1) {
    if
    :: step == 0 -> wired = 0; last = NONE; head = NONE; last_links = 0; head_links = 0
    :: else -> go_to(step - 1, place)
    fi;
    clear_counts();
    wire(cell);
    forget_head();
    if
    :: wired == needed -> finish_head()
    :: else
    fi;
    to = place_now;
    sum = before + sum_now;
    if
    :: from[step * PLACES + to] == 0 || sum < least[step % 2 * PLACES + to] ->
      from[step * PLACES + to] = place + 1;
      least[step % 2 * PLACES + to] = sum
    :: else
    fi
  }
}

inline find_worst() {
  int step, place, best = NONE;
  for (step : 0 .. needed - 1) {
    for (place : 0 .. (step == 0 -> 0 : PLACES - 1)) {
      if
      :: step == 0 || from[(step - 1) * PLACES + place] != 0 -> extend(step, place)
      :: else
      fi
    }
  }
  step = needed - 1;
  for (place : 0 .. PLACES - 1) {
    if
    :: from[step * PLACES + place] != 0
        && (best == NONE || least[step % 2 * PLACES + place] < least[step % 2 * PLACES + best]) ->
      best = place
    :: else
    fi
  }
  do
  :: step < 0 -> break
  :: else -> chosen[step] = best / 6 / REACH + step; best = from[step * PLACES + best] - 1; step--
  od
}

inline wire_worst() {
  int step, i;
  clear_counts();
  end_wiring();
  for (step : 0 .. needed - 1) {
    /* The exact program reaches this choice by emptying the cells that it passes over. */
    for (i : last + 1 .. chosen[step] - 1) { hint(i, true) }
    wire(chosen[step])
  }
  end_wiring()
}

init {
  if
  :: reads(TN) -> find_worst(); wire_worst()
  :: else
  fi;
  do
  :: observe
  :: spent = true; clear_counts(); observe; break
  od
}

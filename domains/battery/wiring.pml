/* Counts thermal neighbours, given the discharging cells one at a time and in order. */

#define NONE -1

#define groups (cells / serial)
#define needed (serial * parallel)
#define apart(a, b) (a > b -> a - b : b - a)
#define near(a, b) (a != NONE && apart(a / columns, b / columns) + apart(a % columns, b % columns) <= 2)

/* Whether the rotating window holds group g. */
#define in_window(g) ((g + groups - turn) % groups < parallel)

bool spent;
short turn;             /* the first group of the rotating window */
short counts[4];

short wired;            /* the number of cells so far */
short last = NONE, head = NONE;
byte last_links, head_links;    /* their thermal neighbours so far */

#define Spent(b) spent
#define TN(b, i) (0 <= i && i <= 3 -> counts[i] : 0)

inline count(links) { counts[links] = counts[links] + reads(TN, links) }

inline finish_head() {
  if
  :: head != NONE -> count(head_links)
  :: else
  fi;
  head = NONE;
  head_links = 0
}

inline wire(cell) {
  bool link;
  d_step {
    if
    :: wired % serial == 0 ->
      link = near(head, cell);
      head_links = head_links + link;
      finish_head();
      head = cell;
      head_links = link
    :: wired % serial == 1 ->
      last_links = near(last, cell);
      head_links = head_links + last_links
    :: else ->
      link = near(last, cell);
      count(last_links + link);
      last_links = link
    fi
  }
  last = cell;
  wired++;
  if
  :: wired % serial == 0 && serial > 1 -> count(last_links); last_links = 0
  :: else
  fi
}

/* The head is done with once it has its link in the group, and no later head can be near it. */
inline forget_head() {
  if
  :: head != NONE && (wired % serial != 1 || serial == 1)
      && (wired > needed - serial || last + (needed - wired) % serial >= head + 2 * columns) ->
    finish_head()
  :: else
  fi
}

inline end_wiring() { finish_head(); wired = 0; last = NONE }

inline clear_counts() { counts[0] = 0; counts[1] = 0; counts[2] = 0; counts[3] = 0 }

/* Starts the next period. */
inline reset() {
  clear_counts();
  turn = (rotating && !spent -> (turn + parallel) % groups : 0)
}

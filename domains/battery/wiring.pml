/* Counts thermal neighbours, given the discharging cells one at a time and in order. */

#define NONE -1

#define groups (cells / serial)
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

inline end_wiring() { finish_head(); wired = 0; last = NONE }

/* Starts the next period. */
inline reset() {
  int i;
  for (i : 0 .. 3) { counts[i] = 0 }
  turn = (rotating && !spent -> (turn + parallel) % groups : 0)
}

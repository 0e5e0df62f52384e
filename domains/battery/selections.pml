/* In each period, any choice that the scheduler could make at some time; or the battery is spent.
 * It keeps no charges. A choice is built one cell at a time, and partial choices that agree on the
 * last cell, the group's head and the counts share a state. */

#define usable (packing -> cells : groups * serial)

inline add_cell() {
  short cell = last + 1;
  if
  :: packing -> select (cell : last + 1 .. usable - needed + wired)
  :: !packing && wired % serial != 0
  :: !packing && wired % serial == 0 ->
    select (cell : (last + 1) / serial .. (usable - needed + wired) / serial);
    if
    :: rotating && !in_window(cell) -> discard
    :: else -> cell = cell * serial
    fi
  fi;
  {
    /* The exact program reaches this choice by emptying the cells that it passes over. */
    int i;
    for (i : last + 1 .. cell - 1) { hint(i, !rotating) }
  }
  wire(cell);
  forget_head()
}

init {
  do
  :: spent = true; reset(); observe; break
  :: needed <= usable ->
    do
    :: !reads(TN) || wired == needed -> break
    :: else -> add_cell(); checkpoint
    od;
    end_wiring();
    observe;
    reset();
    checkpoint
  od
}

/* Every run of a battery, with the charge of each cell. */

bool empty[cells];
bool discharging[cells];

#define cell_state(i) (discharging[i] -> 1 : (empty[i] -> 2 : 0))

/* The groups with most charged cells are full ones, if there are enough; if not, the choice
 * includes an empty cell. */
inline choose() {
  int i, g, chosen = 0;
  if
  :: packing ->
    for (i : 0 .. cells - 1) {
      discharging[i] = !empty[i] && chosen < serial * parallel;
      chosen = chosen + discharging[i]
    }
  :: else ->
    for (g : 0 .. groups - 1) {
      bool taken = (rotating -> in_window(g) : chosen < serial * parallel);
      for (i : g * serial .. (g + 1) * serial - 1) { taken = taken && !empty[i] }
      for (i : g * serial .. (g + 1) * serial - 1) { discharging[i] = taken }
      chosen = chosen + taken * serial
    }
  fi;
  spent = chosen < serial * parallel;
  for (i : 0 .. cells - 1) {
    discharging[i] = discharging[i] && !spent;
    if
    :: discharging[i] -> wire(i)
    :: else
    fi
  }
  end_wiring()
}

/* Any discharging cell may run empty. Hints only say which case to try first. In a fixed group a
 * second empty cell changes no later choice. */
inline discharge() {
  short i, broken = NONE;
  for (i : 0 .. cells - 1) {
    bool may_empty = discharging[i] && (packing || i / serial != broken);
    if
    :: may_empty && hinted(i) -> empty[i] = true
    :: skip
    :: may_empty && !hinted(i) && (packing || i % serial == 0) -> empty[i] = true
    fi;
    broken = (empty[i] -> i / serial : broken);
    discharging[i] = false
  }
}

init {
  do
  :: choose();
    observe;
    if
    :: spent -> break
    :: else -> discharge(); reset()
    fi
  od
}

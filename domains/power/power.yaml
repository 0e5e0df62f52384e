name: power
description: What processors draw, what a pack of cells delivers, and how warm its cells get.
property-sets: [proviso_power.aadl]

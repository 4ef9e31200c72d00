<?xml version="1.0" encoding="UTF-8"?>
<!-- Columns are attack divided by defence, rounded down, so 0 is 1:2 or worse, 1 is 1:1 and 6+ is
     6:1 or better. Rows are a d6, less 2 for each demoralizing condition after the first. -->
<table id="assault" system="verdun" title="Assault" source="house" rule="VH18">
  <about>Column 0 is 1:2. L: the attacker loses a unit and the rest are demoralized. A: he loses a
    unit. S: each side loses one. X: the same, and the defenders fall back. D: the defender loses one,
    and the rest fall back demoralized. R: a rout, which eliminates them all.</about>
  <columns by="odds to 1">0 1 2 3 4 5 6+</columns>
  <rows by="d6">
    <row at="..0">X D D R R R R</row>
    <row at="1">  S X D D R R R</row>
    <row at="2">  A X X D D R R</row>
    <row at="3">  A S X X D D R</row>
    <row at="4">  A A S X X D D</row>
    <row at="5">  L A A S X X D</row>
    <row at="6">  L L A A S X X</row>
  </rows>
</table>

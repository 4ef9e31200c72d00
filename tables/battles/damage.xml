<?xml version="1.0" encoding="UTF-8"?>
<!-- A hit kills on a d10 at or under this number, and otherwise suppresses. Ranges are inches,
     rounded up. A star marks a published figure. -->
<table id="damage" system="battles" title="Damage numbers" source="house" rule="G25, GH7">
  <columns by="range">0-1 2-3 4-6 7-12</columns>
  <rows by="target">
    <row at="dismounted">        6* 4 3 2</row>
    <row at="gun">               6  4 3 2</row>
    <row at="truck">             8  7 6 5</row>
    <row at="halftrack">         6  5 4 3</row>
    <row at="light-armour">      6  5 4 3</row>
    <row at="medium-armour">     5  4 3 2</row>
    <row at="heavy-armour">      4  3 2 1</row>
    <row at="super-heavy-armour">3  2 1 0</row>
  </rows>
</table>

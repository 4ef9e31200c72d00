<?xml version="1.0" encoding="UTF-8"?>
<!-- cost: movement points to enter. defence: a percentage of the defenders' strength. stack: units
     that may end a move there. shelter: columns left on the bombardment table. sight: how far a
     unit there observes for the guns. Clear's stack of 6 is from Thomas's tables; the rest is house. -->
<table id="terrain" system="verdun" title="Terrain" source="house" rule="VH10, VH16">
  <about>Defence is a percentage, and shelter is in columns of the bombardment table.</about>
  <columns by="effect">cost defence stack shelter sight</columns>
  <rows by="terrain">
    <row at="clear">  1 100 6 0 2</row>
    <row at="marsh">  2 100 4 0 2</row>
    <row at="wood">   2 150 4 0 2</row>
    <row at="height"> 2 150 4 0 3</row>
    <row at="village">1 150 4 0 2</row>
    <row at="fort">   1 200 3 2 3</row>
    <row at="verdun"> 1 200 6 2 2</row>
  </rows>
</table>

<?xml version="1.0" encoding="UTF-8"?>
<!-- strength: in an assault, where guns only defend. decimated: the same at half strength.
     move: movement points. fire: factors on the bombardment table. range: in hexes. -->
<table id="units" system="verdun" title="Units" source="house" rule="VH11">
  <about>Battalions, and batteries of field and heavy guns.</about>
  <columns by="figure">strength decimated move fire range</columns>
  <rows by="arm">
    <row at="battalion">4 2 4 0 0</row>
    <row at="field">    1 1 3 3 3</row>
    <row at="heavy">    1 1 2 6 6</row>
  </rows>
</table>

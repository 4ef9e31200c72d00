<?xml version="1.0" encoding="UTF-8"?>
<!-- move and range are inches. least and most are a unit's usual bases: `salient check` warns of
     any other size. A star marks a stated figure; the rest are house values. -->
<table id="units" system="flanders" title="Units" source="house" rule="FH1, F2, F22">
  <about>Each type's move in clear going, its range, and its usual size in bases.</about>
  <columns by="figure">move range least most</columns>
  <rows by="type">
    <row at="infantry">6 18* 1 12</row>
    <row at="bunker">6 18* 1* 1*</row>
    <row at="cavalry">9 18* 2* 6*</row>
    <row at="tank">4 18* 1 4</row>
    <row at="light-tank">6 18* 1 4</row>
    <row at="armoured-car">9 18* 1 4</row>
    <row at="field-gun">4 72 1 6</row>
    <row at="light-mortar">4 18 1 6</row>
    <row at="heavy-gun">2 126 1 6</row>
    <row at="heavy-mortar">2 24 1 6</row>
  </rows>
</table>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Added to the damage number when the target is armour. -->
<table id="penetration" system="battles" title="Weapons against armour" source="house" rule="G25, GH7">
  <columns by="result">modifier</columns>
  <rows by="weapon">
    <row at="smg">            -2</row>
    <row at="infantry">       -2</row>
    <row at="light-gun">      -1</row>
    <row at="medium-gun">     0</row>
    <row at="anti-tank">      0</row>
    <row at="heavy-gun">      1</row>
    <row at="super-heavy-gun">2</row>
  </rows>
</table>

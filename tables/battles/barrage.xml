<?xml version="1.0" encoding="UTF-8"?>
<!-- A stand is suppressed on a d10 at or under this number, before armour and cover. -->
<table id="barrage" system="battles" title="Shellfire and air strikes" source="house" rule="G18, G19, GH12">
  <columns by="result">number</columns>
  <rows by="quality">
    <row at="poor">   4</row>
    <row at="average">5</row>
    <row at="good">   6</row>
    <row at="air">    6</row>
  </rows>
</table>

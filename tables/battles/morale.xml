<?xml version="1.0" encoding="UTF-8"?>
<!-- The number behind action rolls, rallies and melee, for each grade of troops.
     A star marks a published figure. -->
<table id="morale" system="battles" title="Morale numbers" source="house" rule="G7, GH1">
  <columns by="result">number</columns>
  <rows by="morale">
    <row at="raw">          6</row>
    <row at="inexperienced">7*</row>
    <row at="average">      8</row>
    <row at="experienced">  9</row>
    <row at="veteran">      10*</row>
  </rows>
</table>

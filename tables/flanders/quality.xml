<?xml version="1.0" encoding="UTF-8"?>
<!-- One modifier for each quality. -->
<table id="quality" system="flanders" title="Quality" source="house" rule="FH3">
  <about>Added to morale rolls, and times delivery-quality to the chance of an order arriving.</about>
  <columns by="figure">modifier</columns>
  <rows by="quality">
    <row at="poor">-1</row>
    <row at="average">0</row>
    <row at="veteran">1</row>
    <row at="elite">2</row>
  </rows>
</table>

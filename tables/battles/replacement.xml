<?xml version="1.0" encoding="UTF-8"?>
<!-- A lost stand returns on a d10 at or under this number, before the help of C Ops or the
     reserve. The published example gives 7 for Superior supply in reserve. -->
<table id="replacement" system="battles" title="Replacements" source="house" rule="G14, GH11">
  <columns by="result">number</columns>
  <rows by="supply">
    <row at="poor">    1</row>
    <row at="inferior">2</row>
    <row at="average"> 3</row>
    <row at="superior">4</row>
    <row at="superb">  5</row>
  </rows>
</table>

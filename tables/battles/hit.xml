<?xml version="1.0" encoding="UTF-8"?>
<!-- A stand hits on a d10 at or under this number, before modifiers. Ranges are inches, rounded
     up. A dash is out of range, and a star marks a published figure. -->
<table id="hit" system="battles" title="Hit numbers" source="house" rule="G25, GH6">
  <columns by="range">0-1 2-3 4-6 7-9 10-12</columns>
  <rows by="weapon">
    <row at="smg">            6* 2 - - -</row>
    <row at="infantry">       5  4 2 - -</row>
    <row at="light-gun">      6  5 4 2 -</row>
    <row at="medium-gun">     7  6 5 3 1</row>
    <row at="anti-tank">      7  6 5 3 1</row>
    <row at="heavy-gun">      7  7 6 4 2</row>
    <row at="super-heavy-gun">8  7 6 5 4</row>
  </rows>
</table>

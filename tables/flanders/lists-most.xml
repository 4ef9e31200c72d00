<?xml version="1.0" encoding="UTF-8"?>
<!-- The most bases of each class that a formation has. A corps row counts the corps' own troops,
     and in the last column its divisions. The British 3 of each kind of tank is a house reading (FH12). -->
<table id="lists-most" system="flanders" title="National lists: the most" source="stated" rule="F32">
  <about>`salient check` warns of a scenario that goes outside these. It never refuses one.</about>
  <columns by="class">infantry cavalry field heavy mortar light-tank tank divisions</columns>
  <rows by="formation">
    <row at="german-division">9 0 2 1 3 0 0 0</row>
    <row at="german-corps">0 6 2 3 0 0 1 7</row>
    <row at="french-division">8 0 2 1 1 0 0 0</row>
    <row at="french-corps">0 6 2 3 0 3 3 6</row>
    <row at="british-division">9 0 3 0 2 0 0 0</row>
    <row at="british-corps" source="house">0* 0* 0* 4* 0* 3 3 5*</row>
    <row at="british-cavalry">0 6 1 0 0 0 0 0</row>
    <row at="us-division">12 0 2 1 0 0 0 0</row>
    <row at="us-corps">0 0 0 2 0 4 0 7</row>
  </rows>
</table>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The fewest bases of each class that a formation has. A corps row counts the corps' own troops,
     and in the last column its divisions. A corps may go without any of its own troops, which is a house reading (FH12). -->
<table id="lists-least" system="flanders" title="National lists: the fewest" source="stated" rule="F32">
  <about>`salient check` warns of a scenario that goes outside these. It never refuses one.</about>
  <columns by="class">infantry cavalry field heavy mortar light-tank tank divisions</columns>
  <rows by="formation">
    <row at="german-division">6 0 1 1 0 0 0 0</row>
    <row at="german-corps" source="house">0 0 0 0 0 0 0 3*</row>
    <row at="french-division">4 0 1 0 0 0 0 0</row>
    <row at="french-corps" source="house">0 0 0 0 0 0 0 2*</row>
    <row at="british-division">6 0 2 0 0 0 0 0</row>
    <row at="british-corps" source="house">0 0 0 0 0 0 0 3*</row>
    <row at="british-cavalry">0 4 1 0 0 0 0 0</row>
    <row at="us-division">12 0 2 1 0 0 0 0</row>
    <row at="us-corps" source="house">0 0 0 0 0 0 0 3*</row>
  </rows>
</table>

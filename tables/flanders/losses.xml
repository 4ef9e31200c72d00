<?xml version="1.0" encoding="UTF-8"?>
<!-- A row for each kind of attack, and a column for each grade of protection. Cells are men. -->
<table id="losses" system="flanders" title="Losses" source="house" rule="FH6">
  <about>Men lost to each attacking base or square inch of sheaf. The sum is scaled by 2d6 / 7.</about>
  <columns by="protection">open cover trench fort</columns>
  <rows by="attack">
    <row at="small-arms">60 30 8 3</row>
    <row at="field-shell">30 15 6 2</row>
    <row at="heavy-shell">45 30 18 9</row>
    <row at="gas">8 8 7 6</row>
    <row at="melee">120 100 80 50</row>
  </rows>
</table>

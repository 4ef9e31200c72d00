<?xml version="1.0" encoding="UTF-8"?>
<!-- Each row is the attacking CV that survived the barrage. Its cell is the dice that the defending
     infantry adds. That there are up to five is reported; the steps are house values. -->
<table id="trench-dice" system="despair" title="Trench dice" source="house" rule="P4">
  <about>The denser the attack, the better the target.</about>
  <columns by="result">dice</columns>
  <rows by="attacking CV">
    <row at="1-14">0</row>
    <row at="15-19">1</row>
    <row at="20-24">2</row>
    <row at="25-29">3</row>
    <row at="30-34">4</row>
    <row at="35+">5</row>
  </rows>
</table>

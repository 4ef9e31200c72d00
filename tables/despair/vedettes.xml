<?xml version="1.0" encoding="UTF-8"?>
<!-- The habit of pickets.xml, at its cheapest. -->
<doctrine id="vedettes" system="despair" title="1 CV in every hex" source="house" rule="SH21"
          extends="pickets">
  <about>Sends 1 CV into every hex of the pool's within reach, to pin it there.</about>
  <setting name="picket" value="1"/>
</doctrine>

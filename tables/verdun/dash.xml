<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in knobelsdorf.xml. -->
<doctrine id="dash" system="verdun" title="Runs for Verdun" source="house" extends="knobelsdorf"
          mode="play" open="yes">
  <about>Sends all its infantry straight for the city, and assaults what is in the way.</about>
  <routine name="manoeuvre">
    <pick verb="move" when="unit.hex.verdun 1+" at-least="1" ties="first">
      <weigh of="toward-verdun" by="10"/>
      <weigh of="promise" by="0.5"/>
      <weigh of="moving" by="0.2"/>
    </pick>
  </routine>
</doctrine>

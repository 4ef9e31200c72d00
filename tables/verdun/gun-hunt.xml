<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in petain.xml. -->
<doctrine id="gun-hunt" system="verdun" title="Raids the guns" source="house" extends="petain"
          mode="play" open="yes">
  <about>Sends infantry after every German battery that has no escort.</about>
  <track name="battery" of="hex"/>
  <decision step="move">
    <each verb="move" where="unit.arm battalion, not unit.demoralized">
      <select name="battery" of="hex" where="hex.enemy, hex.good 0, hex.guns 1+, hex.massed ..11">
        <least of="hex.distance(unit.hex)"/>
        <pick verb="move" where="to.distance(battery) 1, not retreating" ties="first"/>
      </select>
    </each>
  </decision>
</doctrine>

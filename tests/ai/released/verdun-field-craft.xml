<?xml version="1.0" encoding="UTF-8"?>
<!-- What both sides' doctrines for `play` share. doc/doctrines.md explains the instructions, and
     doc/verdun-reference.md the features. -->
<doctrine id="first-field-craft" system="verdun" title="Gunnery and retreats" extends="first-staff-work"
          mode="play" open="yes">
  <about>Lays the guns and picks the way back. Other doctrines extend it.</about>

  <track name="prey" words="all infantry guns"/>

  <decision step="bombard counter-battery">
    <once>
      <set name="prey" to="all" try="all infantry guns"/>
    </once>
    <each verb="fire">
      <most of="unit.range"/>
      <pick verb="fire" where="not phosgene" ties="first">
        The guns fall on the fullest hexes, and on those that our infantry can reach.
        <weigh of="hex.units" by="2" when="weight 4+, hex.laid ..17"/>
        <weigh of="hex.units" by="2" when="hex.laid ..17, not hex.fort, hex.verdun 1+"/>
        <weigh of="hex.steady" by="2" when="hex.laid ..17, weight 1+"/>
        <weigh of="hex.guns" by="3" when="hex.laid ..17"/>
        <weigh of="hex.massed" by="0.25" max="24" when="hex.laid ..17, hex.steady 1+"/>
        <weigh by="2" when="hex.laid 1-17"/>
        <weigh by="40" when="hex.verdun 0, side french"/>
        <weigh of="hex.good" by="4" when="prey infantry, hex.laid ..17, hex.massed 1+"/>
        <weigh of="hex.guns" by="10" when="prey guns, hex.laid ..17"/>
      </pick>
    </each>
  </decision>

  <decision step="retreat">
    <pick verb="retreat">
      They fall back into cover, away from the enemy.
      <weigh of="to.cover" by="1"/>
      <weigh of="to.massed" by="-5"/>
      <weigh of="to.good" by="20"/>
    </pick>
  </decision>
</doctrine>

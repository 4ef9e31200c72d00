<?xml version="1.0" encoding="UTF-8"?>
<!-- What both sides' doctrines share. doc/doctrines.md explains the instructions, and
     doc/verdun-reference.md the features. -->
<doctrine id="staff-work" system="verdun" title="Guns, losses and arrivals" open="yes">
  <about>The routine of either army. It neither moves nor assaults: other doctrines extend it.</about>

  <decision step="bombard counter-battery">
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
      </pick>
    </each>
  </decision>

  <decision step="decimation">
    <give verb="decimate">A battalion in good order still holds its ground.</give>
  </decision>

  <decision step="loss">
    <pick verb="lose" ties="first">
      The weakest battalion is given up.
      <weigh by="8" when="unit.arm battalion"/>
      <weigh of="unit.decimated" by="4"/>
      <weigh of="unit.demoralized" by="2"/>
      <weigh of="unit.marked" by="1"/>
    </pick>
  </decision>

  <decision step="retreat">
    <pick verb="retreat">
      They fall back into cover, away from the enemy.
      <weigh of="to.cover" by="1"/>
      <weigh of="to.massed" by="-5"/>
      <weigh of="to.good" by="20"/>
    </pick>
  </decision>

  <decision step="release">
    <give verb="release"/>
  </decision>

  <decision step="forfeit">
    <pick verb="eliminate" ties="first">
      The lone battalion that bars the way is worth most.
      <weigh of="unit.demoralized" by="-5"/>
      <weigh of="unit.hex.fort" by="6"/>
      <weigh of="unit.hex.good" by="-1"/>
    </pick>
  </decision>
</doctrine>

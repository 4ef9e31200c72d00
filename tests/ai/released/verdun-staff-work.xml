<?xml version="1.0" encoding="UTF-8"?>
<!-- What every doctrine here shares. doc/doctrines.md explains the instructions, and
     doc/verdun-reference.md the features. -->
<doctrine id="first-staff-work" system="verdun" title="Losses and reserves" open="yes">
  <about>The routine of either army. It neither moves nor assaults: other doctrines extend it.</about>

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

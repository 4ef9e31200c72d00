<?xml version="1.0" encoding="UTF-8"?>
<!-- What the two generals for `play` share. doc/doctrines.md explains the instructions, and
     doc/verdun-scenarios.md the features. -->
<doctrine id="generalship" system="verdun" title="Fire plans and follow-up" extends="field-craft"
          mode="play" open="yes"
          private="replies lay-gun">
  <about>Masses the guns where they will kill, and keeps them behind the infantry. Other doctrines
    extend it.</about>

  <track name="objective" of="hex"/>
  <track name="replies" words="worthwhile always never"/>

  <routine name="lay-gun" takes="worth">
    <pick verb="fire" where="not phosgene" ties="first" at-least="worth">
      The guns mass on the fullest hexes, and on those that our infantry is about to assault.
      <weigh of="killing * hex.units" by="1"/>
      <weigh of="killing * hex.guns" by="1.4"/>
      <weigh of="shaking * hex.steady" by="0.44"/>
      <weigh of="shaking * hex.guns" by="0.17"/>
      <weigh of="shaking * min(hex.massed, 24)" by="0.03" when="2 * hex.steady > hex.units"/>
      <weigh of="shaking" by="1.5" when="hex.prize, hex.massed 12+, hex.steady 1+"/>
      <weigh by="200" when="hex.verdun 0, side french"/>
      <weigh of="shaking * min(hex.massed, 24)" by="0.1" when="prey infantry"/>
      <weigh of="shaking * hex.guns" by="2" when="prey guns"/>
    </pick>
  </routine>

  <decision step="bombard">
    <once>
      <set name="prey" to="all" try="all infantry guns"/>
    </once>
    <each verb="fire">
      <most of="unit.range"/>
      <least of="unit.demoralized"/>
      <least of="unit.targets"/>
      <do routine="lay-gun" worth="0"/>
    </each>
    <give verb="done"/>
  </decision>

  <decision step="counter-battery">
    <once>
      <set name="prey" to="all"/>
      <set name="replies" to="worthwhile" try="worthwhile always never"/>
    </once>
    <each verb="fire" when="not replies never">
      <most of="unit.range"/>
      <do routine="lay-gun" worth="if(replies always or side german, 0, reply-worth)"/>
    </each>
    <give verb="done">The rest keep their shells for our own bombardment.</give>
  </decision>

  <setting name="reply-worth" value="74">What counter-battery fire must promise.</setting>
</doctrine>

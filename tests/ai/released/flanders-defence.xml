<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine in play mode. It takes its gunnery from drill.xml. -->
<doctrine id="first-defence" system="flanders" title="Hold, and counter-attack" source="house"
          extends="first-drill">
  <about>Fights from its trenches, masses its guns on the division with the farthest to go, and
    brings reserves and
    bypassed regiments to the objectives that are in danger.</about>

  <setting name="danger-close" value="1.5"/>
  <setting name="sharing" value="1"/>
  <setting name="laggard" value="2"/>
  <setting name="support" value="-0.3"/>
  <setting name="counter-battery" value="-20"/>

  <routine name="reinforce">
    <select name="post" of="target" as="place" where="place.objective">
      <weigh of="unit.distance(place)" by="-1"/>
      <weigh of="place.to-enemy" by="-0.8"/>
      <weigh of="place.troops-on" by="-2"/>
      <weigh of="place.east" by="lean"/>
      <weigh by="8" when="place unit.goal"/>
    </select>
    <do routine="stand" when="unit.distance(post) ..1.5"/>
    <pick verb="retire" where="goal post" when="in-melee or unit.state pinned">It breaks off toward
      {goal}.</pick>
    <pick verb="advance" where="goal post" when="unit.distance(post) ..8 or post.to-enemy ..6">It
      goes for {goal} in its ranks, since the enemy is near.</pick>
    <pick verb="march" where="goal post">It hurries to {goal}.</pick>
  </routine>

  <routine name="foot">
    <do routine="stand" when="unit.type bunker, unit.target.to-objective ..2"/>
    <select name="foe" of="unit" as="other" where="other.enemy, other.arm foot">
      <least of="unit.distance(other.target)"/>
    </select>
    <set name="needed" to="no"/>
    <set name="needed" to="yes" when="temper bold"/>
    <set name="needed" to="yes" when="not unit.protection trench|fort or unit.goal.objective"/>
    <set name="needed" to="yes" when="unit.behind(foe.target) ..0 or turns-left ..3"/>
    <do routine="reinforce" when="needed, not temper wary or not unit.protection trench|fort"/>
    <do routine="stand"/>
  </routine>

  <routine name="armour">
    <pick verb="advance" where="goal.unit">
      It counter-attacks.
      <least of="unit.distance(goal)"/>
    </pick>
    <do routine="stand"/>
  </routine>

  <routine name="horse"><do routine="armour"/></routine>

  <decision step="plan">
    <each verb="hold" where="unit.order hold">
      <do routine="guns" when="unit.arm guns"/>
      <do routine="reinforce" when="unit.arm foot, not unit.protection trench|fort"/>
    </each>
  </decision>
</doctrine>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Commands either side on a real table. It asks at most two questions about a unit, and writes an
     order, which may be lost like any other. When the unit obeys, the order is read out in words. -->
<doctrine id="first-paper" system="flanders" title="A commander for the real table" source="house"
          mode="referee">
  <about>Attacks toward the nearest objective or holds its trenches, and shells the nearest enemy
    that is clear of its own troops. Its small arms fire whenever they would hit no friend.</about>

  <routine name="go-for-objective">
    <give verb="advance"><with arg="aim" value="nearest-objective"/></give>
  </routine>

  <routine name="keep-on">
    <give verb="repeat" when="not unit.obeying"/>
    <stop/>
  </routine>

  <routine name="stand">
    <give verb="hold" when="not unit.order hold"/>
    <do routine="keep-on"/>
  </routine>

  <routine name="guns">
    <do routine="keep-on" when="unit.order barrage, not unit.obeying"/>
    <if when="unit.firing">
      <ask name="hitting">Is the sheaf of {unit} on an enemy, and 4 inches clear of its own side?</ask>
      <stop when="hitting">It is doing its work.</stop>
    </if>
    <ask name="clear">Has {unit} enemy troops in range that are 4 inches clear of its own side?</ask>
    <give verb="barrage" when="clear"><with arg="aim" value="nearest-troops"/></give>
    <give verb="barrage"><with arg="aim" value="nearest-guns"/><with arg="gas" value="yes"/></give>
  </routine>

  <routine name="attack">
    <stop when="in-melee, unit.order advance">It fights on.</stop>
    <if when="unit.arm foot, turn 3+">
      <ask name="arrived">Is {unit} on an objective, with no enemy within 6 inches?</ask>
      <do routine="stand" when="arrived"/>
    </if>
    <if when="unit.arm horse, unit.order hold">
      <stop when="turn ..2">The cavalry waits for a gap.</stop>
      <ask name="gap">Is there a gap in the enemy's wire ahead of {unit}?</ask>
      <stop when="not gap">The cavalry waits for a gap.</stop>
    </if>
    <do routine="keep-on" when="unit.order advance, unit.action advance or not unit.obeying"/>
    <do routine="go-for-objective"/>
  </routine>

  <routine name="defend">
    <do routine="stand" when="unit.type bunker or turn ..2"/>
    <give verb="retire" when="outnumbered, not unit.band fresh">
      <with arg="aim" value="nearest-trench"/>
    </give>
    <do routine="keep-on" when="in-melee"/>
    <ask name="lost">Is an objective within 18 inches of {unit} held by the enemy, or empty?</ask>
    <do routine="stand" when="not lost"/>
    <ask name="ahead">Is that objective in front of it, within 45 degrees?</ask>
    <do routine="go-for-objective" when="ahead"/>
    <give verb="march"><with arg="aim" value="nearest-objective"/></give>
  </routine>

  <decision step="plan">
    <each verb="hold" where="unit.order hold">
      <give verb="barrage" when="unit.arm guns"><with arg="aim" value="nearest-troops"/></give>
      <do routine="go-for-objective" when="attacking, unit.arm foot|armour"/>
    </each>
  </decision>

  <decision step="order passed">
    <set name="unit" to="step.unit"/>
    <stop when="unit.state demoralized">It would not listen.</stop>
    <stop when="turn 1">Its first order has yet to be tried.</stop>
    <stop when="attacking, to-zero 1+, not unit.arm guns">It waits for zero hour.</stop>
    <do routine="guns" when="unit.arm guns"/>
    <do routine="attack" when="attacking"/>
    <do routine="defend"/>
  </decision>
</doctrine>

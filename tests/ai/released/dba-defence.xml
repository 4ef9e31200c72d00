<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine: "assault", with its own idea of where each battalion belongs. -->
<doctrine id="first-defence" system="dba" title="Hold and counter-attack" extends="first-assault">
  <about>Stays in its works and shoots, goes back to them when driven out, brings its reserve to
    the point of danger, and counter-attacks for objectives that it has lost.</about>

  <setting name="alarm" value="4.0">How near the enemy comes before the reserve moves up.</setting>

  <track name="stance" words="reinforce hold all-out"/>
  <track name="reserve" of="unit"/>

  <routine name="plan">
    <set name="nerve" to="keenness" try="-20 10 60"/>
    <set name="stance" to="reinforce" try="reinforce hold all-out"/>
    <select name="effort" of="objective" key="yes">
      <weigh by="10" when="not objective.held"/>
      <weigh of="objective.enemies" by="1"/>
      <weigh of="objective.threat" by="-1"/>
    </select>
    <select name="reserve" of="unit" ties="first"
            where="unit.battalion, unit.own, unit.arm infantry|cavalry|armour, unit.carried 0, unit.distance(effort) 3+">
      <least of="unit.distance(effort)"/>
    </select>
    <each of="unit" where="unit.battalion, unit.own, unit.stands">
      <select name="unit.aim" of="objective" ties="first">
        <weigh of="unit.distance(objective)" by="-1"/>
        <weigh by="12" when="objective effort, stance all-out"/>
        <weigh by="12" when="objective effort, not objective.held, objective-lead ..0"/>
        <weigh by="12" when="objective effort, unit reserve, stance reinforce, objective.threat ..alarm"/>
        <weigh by="8" when="objective effort, unit.covered 0, objective.threat ..6"/>
      </select>
    </each>
  </routine>

  <routine name="hold">
    <each verb="engage" where="unit.arm infantry|armour|weapons, unit.covered 0, unit.firing 0, unit.in-melee 0, unit.enemy-distance ..4, unit.distance(unit.aim) ..3">
      <pick verb="engage">
        {unit} turns to meet the enemy.
        <least of="end-enemy-distance"/>
      </pick>
    </each>
  </routine>

  <routine name="advance">
    <each verb="move" where="unit.arm infantry|armour|weapons, unit.in-melee 0, unit.distance(unit.aim) 1+, unit.covered ..1 or not unit.aim.held or unit.distance(unit.aim) 5+">
      <least of="unit.aim.threat"/>
      <pick verb="move" where="gain(unit.aim) 0.5+" key="yes">
        {unit} makes for {unit.aim}.
        <weigh of="gain(unit.aim)" by="1"/>
        <weigh by="2" when="end-ground trench|fieldworks"/>
        <weigh by="-2" when="end-ground broken"/>
      </pick>
    </each>
  </routine>
</doctrine>

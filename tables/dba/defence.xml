<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine: "assault", with its own idea of where each battalion belongs. -->
<doctrine id="defence" system="dba" title="Hold and counter-attack" extends="assault">
  <about>Stays in its works and shoots, goes back to them when driven out, sends its reserves where
    the attack is heaviest, and counter-attacks for objectives that it has lost.</about>

  <setting name="strain" value="13">The pressure on an objective at which the reserves move up.</setting>
  <setting name="alarm" value="0.0">If above 0, an enemy this near brings up the nearest reserve too.</setting>

  <track name="stance" words="reinforce hold all-out"/>
  <track name="reserve" of="unit"/>

  <routine name="plan">
    <do routine="temper"/>
    <set name="stance" to="reinforce" try="reinforce hold all-out"/>
    <select name="effort" of="objective" key="yes">
      <weigh by="40" when="not objective.held, objective-lead ..0"/>
      <weigh by="-30" when="not objective.held, objective-lead 1+"/>
      <weigh of="objective.pressure" by="1" when="objective.held"/>
      <weigh of="objective.approach" by="-0.5"/>
      <weigh of="objective.garrison" by="-1"/>
      <weigh by="3" when="objective effort"/>
    </select>
    <select name="reserve" of="unit" ties="first" key="no" quiet="yes"
            where="unit.battalion, unit.own, unit.arm infantry|cavalry|armour, unit.carried 0, unit.distance(effort) 3+">
      <least of="unit.distance(effort)"/>
    </select>
    <each of="unit" where="unit.battalion, unit.own, unit.stands">
      <select name="unit.aim" of="objective" ties="first">
        <weigh of="unit.route(objective)" by="-1"/>
        <weigh by="-8" when="not objective.held, objective-lead 1+"/>
        <weigh by="mass" when="objective effort, stance all-out"/>
        <weigh by="12" when="objective effort, not objective.held, objective-lead ..0"/>
        <weigh by="12" when="objective effort, stance reinforce, objective.pressure strain+"/>
        <weigh by="12" when="alarm > 0, objective effort, unit reserve, stance reinforce, objective.threat ..alarm"/>
        <weigh by="12" when="objective.threat ..6, unit.holding(objective)"/>
      </select>
    </each>
  </routine>

  <!-- Cover counts for so much here that nobody leaves a trench for a short step. -->
  <routine name="advance">
    <each verb="move" where="unit.arm infantry|armour|weapons, unit.in-melee 0, unit.distance(unit.aim) 3.5+ or unit.covered 0 or unit.aim.intruders">
      <least of="unit.aim.threat"/>
      <do routine="cut-wire" when="not unit.aim.held"/>
      <pick verb="move" where="gain(unit.aim) 0+ or unit.detour(unit.aim) or unit.covered 0" at-least="1.5" key="yes">
        {unit} is wanted at {unit.aim}, and that way leads toward it or into cover.
        <weigh of="progress(unit.aim)" by="1"/>
        <weigh of="progress(unit.aim)" by="2" when="unit.distance(unit.aim) 5+ or not unit.aim.held"/>
        <weigh of="cover-gain" by="0.35"/>
        <weigh of="fire-gain" by="0.3"/>
        <weigh of="claim-gain(unit.aim)" by="4" max="1" when="unit.aim.garrison ..2"/>
        <weigh of="end-exposure" by="-0.1" when="objective-lead 1+, not end-ground trench|fieldworks"/>
        <weigh by="-2" when="end-ground broken"/>
      </pick>
    </each>
  </routine>

  <routine name="batteries">
    <each verb="move" where="unit.arm field-guns|heavy-guns, unit.firing 0, unit.enemy-distance ..12">
      <pick verb="move" at-least="4">
        {unit} has nothing to fire at, so it moves.
        <weigh of="fire-gain" by="1"/>
        <weigh of="cover-gain" by="1"/>
      </pick>
    </each>
  </routine>
</doctrine>

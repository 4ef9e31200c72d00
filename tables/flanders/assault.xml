<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine in play mode. It takes its gunnery from drill.xml. -->
<doctrine id="assault" system="flanders" title="Go for the objectives" source="house" extends="drill">
  <about>Gives each division an objective that it can reach in time, sends tanks at whoever is in
    the way and cavalry at the batteries, and shells the enemy's guns and any reserve that
    could spoil the result.</about>

  <setting name="counter-battery" value="26"/>
  <setting name="support" value="0"/>
  <setting name="sharing" value="-5"/>
  <setting name="heavy-work" value="9"/>
  <setting name="garrison" value="9">How a garrison counts as a target, once our infantry is near.</setting>
  <setting name="spoiler" value="22">How a reserve counts as a target, in the last turns.</setting>
  <setting name="spread" value="7">How much a division avoids another's objective.</setting>
  <setting name="hurry" value="23.56">Infantry marches to an objective that is farther off than this.</setting>
  <setting name="horse-waits" value="4">The turn on which cavalry starts.</setting>

  <!-- How many divisions have each objective. -->
  <value name="claims" on="target" is="count(u in unit where u.task target, u.ours, u.arm foot,
                                             not u.state demoralized)"/>

  <routine name="appreciate">
    <each of="unit" as="foe" where="foe.enemy, foe.arm foot">
      <select name="near" of="target" as="place" where="place.objective, place.claims 1+">
        <least of="foe.distance(place)"/>
      </select>
      <set name="foe.menace" to="0"/>
      <if when="near, foe.distance(near) ..3">
        <set name="foe.menace" to="garrison" when="near.to-friends ..12"/>
      </if>
      <else when="near, turns-left ..4, foe.distance(near) ..24">
        <set name="foe.menace" to="spoiler"/>
      </else>
      <add name="foe.menace" by="30" when="foe.menace 1+, turns-left ..2"/>
    </each>
  </routine>

  <routine name="choose-task">
    <set name="was" to="unit.task"/>
    <set name="unit.task" to="none"/>
    <select name="best" of="target" as="place" where="place.objective">
      <weigh of="unit.turns-to(place)" by="-1.56"/>
      <weigh of="unit.aside(place)" by="-0.3"/>
      <weigh of="place.foes" by="-1"/>
      <weigh of="place.claims" by="0 - spread"/>
      <weigh by="-14.72" when="place.holder us, unit.distance(place) 3+"/>
      <weigh by="-21.46" when="unit.turns-to(place) > turns-left + 1"/>
      <weigh by="20" when="unit.distance(place) ..3, place.friends ..unit.bases"/>
      <weigh by="2.85" when="place was"/>
    </select>
    <do routine="assign" proposed="best" was="was"/>
  </routine>

  <routine name="close">
    <if when="unit.distance(unit.task) ..2">
      <pick verb="advance" where="goal.unit, goal.unit.arm foot, not goal.unit.state demoralized,
                                  goal.unit.distance(unit.task) ..3"
            when="unit.task.foes 1+, unit.distance(unit.task) ..0.5 or unit.stalled or unit.order hold">
        {goal} still disputes {unit.task}.
        <with arg="press" value="yes"/>
        <least of="unit.distance(goal)"/>
      </pick>
      <do routine="stand" when="unit.distance(unit.task) ..0.5 or unit.behind(unit.task) ..1"/>
    </if>
    <do routine="go-round" place="unit.task" when="unit.barred(unit.task)"/>
    <if when="not temper wary, unit.task.foes 0 or temper bold or unit.distance(unit.task) hurry+">
      <do routine="march" place="unit.task"
          when="not unit.wired(unit.task) or unit.stalled or unit.order hold|march,
                unit.clear-run(unit.task) 999, unit.distance(unit.task) 5+ or unit.order march"/>
    </if>
    <pick verb="advance" where="goal unit.task, escort, escort.behind(goal) below unit.behind(goal) - 1"
          when="turn ..1">
      {unit} lets {escort} go first, to flatten the wire.
      <with arg="press" value="yes"/>
    </pick>
    <give verb="advance">
      <with arg="goal" value="if(unit.stalled, unit.way-round(unit.task), unit.task)"/>
      <with arg="press" value="yes"/>
      <if when="unit.stalled">
        <why>{unit} has made little headway toward {unit.task}, so it tries again, round any troops
          in the way.</why>
      </if>
      <else when="unit.order advance, unit.goal unit.task, unit.escort">
        <why>{unit} goes on to {unit.task} without waiting for {unit.escort}.</why>
      </else>
      <else when="unit.order advance, unit.goal unit.task">
        <why>{unit} is already ordered to {unit.task}. Sending that again does no harm, and makes
          good a lost message.</why>
      </else>
      <else when="unit.overruled">
        <why>{unit.task} takes the place of the usual objective for {unit}, in this turn and later
          ones.</why>
      </else>
      <else when="unit.order march, unit.wired(unit.task)">
        <why>Wire lies between {unit} and {unit.task}. It stops a march, but an advance crosses
          it.</why>
      </else>
      <else>
        <why>{unit.task} suits {unit} best, given the distance, the defenders and where the other
          divisions are going.</why>
      </else>
    </give>
    <do routine="march" place="unit.task" when="unit.clear-run(unit.task) 6+"/>
    <pick verb="advance" where="not goal" when="unit.behind(unit.task) 1+">{unit} has wire to
      cross before it can turn.</pick>
  </routine>

  <routine name="foot">
    <do routine="choose-task"/>
    <do routine="close"/>
  </routine>

  <!-- Tanks hold no ground, so they go for whoever stands in the infantry's way. -->
  <routine name="armour">
    <select name="next" of="target" where="target.objective, not target.holder us">
      <least of="unit.distance(target)"/>
      <do routine="go-round" place="next" when="unit.barred(next)"/>
    </select>
    <select name="quarry" of="unit" as="foe"
            where="foe.enemy, foe.arm foot, not foe.state demoralized, unit.behind(foe.target) 1+,
                   unit.aside(foe.target) at-most unit.behind(foe.target) + 2">
      <weigh of="unit.distance(foe.target)" by="-1"/>
      <weigh by="3" when="foe.target unit.goal"/>
      <give verb="advance">
        {quarry} is in the infantry's way.
        <with arg="goal" value="quarry.target"/>
        <with arg="press" value="yes"/>
      </give>
    </select>
    <pick verb="advance" where="not goal">{unit} makes way for the infantry.</pick>
  </routine>

  <routine name="horse">
    <stop when="turn below horse-waits">The cavalry waits for a gap.</stop>
    <select name="battery" of="unit" as="foe"
            where="foe.enemy, foe.arm guns, not foe.state demoralized, unit.behind(foe.target) 1+">
      <least of="unit.aside(foe.target)"/>
      <give verb="advance">
        {unit} rides for the guns of {battery}.
        <with arg="goal" value="unit.way-round(battery.target)"/>
        <with arg="press" value="yes"/>
        <with arg="wide" value="2" when="unit.bases 3+"/>
      </give>
    </select>
    <do routine="armour"/>
  </routine>

  <decision step="plan">
    <once>
      <each of="unit" where="unit.ours, unit.on-table, unit.arm foot">
        <least of="unit.target.to-objective"/>
        <do routine="choose-task"/>
      </each>
    </once>
    <each verb="hold">
      <prefer where="unit.arm armour"/>
      <do routine="foot" when="unit.arm foot"/>
      <do routine="guns" when="unit.arm guns, unit.order hold or to-zero 0"/>
      <do routine="armour" when="unit.arm armour"/>
      <do routine="horse" when="unit.arm horse"/>
    </each>
  </decision>
</doctrine>

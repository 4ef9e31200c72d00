<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine, which the defender's extends. doc/doctrines.md explains the language,
     and `salient list dba` the features. PIPs go to the routines in the order that the move step calls them. -->
<doctrine id="first-assault" system="dba" title="Fire and movement">
  <about>Picks one objective for the main effort, closes to firing range with HQ following, and goes
    in with the bayonet when the odds are good.</about>

  <setting name="lag" value="8.0">How far a battalion gets from HQ before HQ moves up.</setting>
  <setting name="safety" value="5.0">How far HQ keeps from the enemy.</setting>
  <setting name="mass" value="10">How many inches farther a battalion will go to join the main effort.</setting>
  <setting name="keenness" value="10">The least that an attack must promise, in hundredths of a stand.</setting>
  <setting name="haul" value="14.0">The shortest journey for which troops board transport.</setting>
  <setting name="hurry" value="4">With this many turns left, ground matters more than losses.</setting>

  <track name="nerve" min="0" max="200" start="30"/>
  <track name="pace" words="steady headlong"/>
  <track name="armour-first" min="-20" max="20"/>
  <track name="effort" of="objective"/>
  <track name="outrun" type="flag"/>
  <mark name="aim" on="unit" of="objective"/>

  <routine name="plan">
    <set name="nerve" to="keenness" try="-20 10 60"/>
    <set name="pace" to="steady" try="steady headlong"/>
    <set name="armour-first" to="4" try="-10 4 20"/>
    <select name="effort" of="objective" where="not objective.held" key="yes">
      <weigh of="objective.approach" by="-1"/>
      <weigh of="objective.enemies" by="-0.3"/>
      <weigh by="3" when="objective effort"/>
    </select>
    <each of="unit" where="unit.battalion, unit.own, unit.stands">
      <select name="unit.aim" of="objective" ties="first">
        <weigh of="unit.distance(objective)" by="-1"/>
        <weigh by="-12" when="objective.held, objective.threat 6+ or objective.friends 6+"/>
        <weigh by="-30" when="objective.held, objective-lead ..0, objective.threat 4+"/>
        <weigh of="unit.rough(objective)" by="-1"/>
        <weigh by="mass" when="objective effort"/>
      </select>
    </each>
  </routine>

  <routine name="siege">
    <each verb="plot" again="yes">
      <pick verb="plot" where="enemies-under 2+, friends-under 0">
        A siege round goes where the enemy is thickest.
        <most of="enemies-under"/>
      </pick>
    </each>
  </routine>

  <routine name="charge">
    <each verb="attack" where="not unit.arm air, unit.enemy-distance ..10">
      <least of="unit.enemy-distance"/>
      <pick verb="attack" at-least="nerve" key="yes">
        {unit} goes in where it stands to gain most.
        <weigh of="kills" by="1"/>
        <weigh of="pushes" by="0.2"/>
        <weigh of="deaths" by="-1.3"/>
        <weigh of="kills" by="-0.7" when="enemy.arm wire"/>
        <weigh by="-40" when="unit.covered 2+"/>
        <weigh by="-20" when="cost 2+"/>
      </pick>
    </each>
  </routine>

  <routine name="ferries">
    <pick verb="load" where="unit.distance(unit.aim) haul+, unit.enemy-distance 9+, unit.firing 0, unit.covered 0, unit.arm infantry|weapons|field-guns, carrier.arm transport, unit.stands ..carrier.stands">
      {unit} has far to go, so it rides.
      <most of="unit.stands"/>
    </pick>
    <each verb="unload" where="unit.passengers, unit.distance(unit.aim) ..7 or unit.enemy-distance ..5">
      <pick verb="unload">{unit} has brought its load as near as it safely can.</pick>
    </each>
    <each verb="move" where="unit.arm gunboat|train|transport, unit.passengers or unit.arm gunboat, unit.passengers or unit.firing 0">
      <pick verb="move" where="gain(unit.aim) 0.5+">
        {unit} makes for {unit.aim}.
        <most of="gain(unit.aim)"/>
      </pick>
      <pick verb="unload" where="unit.passengers"/>
    </each>
  </routine>

  <routine name="headquarters">
    <set name="outrun" to="no"/>
    <each of="unit" where="unit.battalion, unit.own, unit.arm infantry|armour, unit.carried 0, unit.aim effort, unit.hq-distance lag+">
      <set name="outrun" to="yes"/>
    </each>
    <each verb="move" where="unit.arm headquarters">
      <pick verb="move" where="unit.enemy-distance ..4, end-enemy-distance unit.enemy-distance+">
        HQ gets out of the enemy's way.
        <most of="end-enemy-distance"/>
      </pick>
      <pick verb="move" where="attacking, outrun, effort, gain(effort) 2+, end-enemy-distance safety+, end-exposure ..9" key="yes">
        HQ follows the advance.
        <weigh of="gain(effort)" by="1"/>
        <weigh of="end-exposure" by="-0.5"/>
      </pick>
    </each>
  </routine>

  <routine name="advance">
    <each verb="move" where="unit.arm infantry|armour|weapons, unit.in-melee 0, unit.distance(unit.aim) 1.5+, unit.firing ..1 or unit.arm armour or pace headlong or turns-left ..hurry">
      <weigh by="6" when="unit.aim effort"/>
      <weigh by="armour-first" when="unit.arm armour"/>
      <weigh of="unit.stands" by="1"/>
      <weigh by="-6" when="unit.firing"/>
      <pick verb="engage" where="unit.firing 0, unit.enemy-distance ..6, not end-ground broken" key="yes">
        {unit} closes to firing range.
        <weigh of="gain(unit.aim)" by="1"/>
        <weigh of="end-enemy-distance" by="-1"/>
      </pick>
      <pick verb="move" where="gain(unit.aim) 0.5+" key="yes">
        {unit} advances on {unit.aim}.
        <weigh of="gain(unit.aim)" by="1"/>
        <weigh by="-2.5" when="end-ground broken"/>
        <weigh by="2" when="together"/>
        <weigh of="end-crowd" by="-0.4"/>
        <weigh of="cost" by="-1"/>
      </pick>
    </each>
  </routine>

  <routine name="cossacks">
    <each verb="engage" where="unit.cossacks, unit.mounted, unit.in-melee 0, unit.enemy-distance 3+">
      <pick verb="engage" where="end-enemy-distance ..3, not end-ground broken" key="yes">
        {unit} rides up to carbine range.
        <least of="end-exposure"/>
      </pick>
    </each>
    <each verb="dismount" where="unit.cossacks, unit.mounted, unit.in-melee 0, unit.enemy-distance ..4">
      <pick verb="dismount">{unit} gets down and opens fire at once.</pick>
    </each>
  </routine>

  <routine name="horse">
    <each verb="dismount" where="unit.mounted, unit.distance(unit.aim) ..2, unit.aim.held">
      <pick verb="dismount">{unit} gets down to hold {unit.aim}.</pick>
    </each>
    <each verb="mount" where="unit.mounted 0, unit.distance(unit.aim) 8+, unit.enemy-distance 6+">
      <pick verb="mount">{unit} has far to go, so it mounts.</pick>
    </each>
    <each verb="move" where="unit.arm cavalry, unit.in-melee 0, unit.distance(unit.aim) 1.5+, unit.firing 0">
      <pick verb="move" where="gain(unit.aim) 1+, end-exposure ..8 or pace headlong or turns-left ..hurry">
        {unit} rides for {unit.aim}.
        <weigh of="gain(unit.aim)" by="1"/>
        <weigh of="end-exposure" by="-0.3"/>
        <weigh by="-4" when="end-ground broken"/>
      </pick>
    </each>
  </routine>

  <routine name="observers">
    <each verb="move" where="unit.arm observer, heavy-batteries, unit.spots 0">
      <pick verb="move" where="end-enemy-distance 4+, gain(effort) 1+">
        The observer works forward.
        <weigh of="end-spots" by="1"/>
        <weigh of="gain(effort)" by="1"/>
      </pick>
    </each>
  </routine>

  <routine name="batteries">
    <each verb="engage" where="unit.arm field-guns|heavy-guns, unit.firing 0, observers 0, attacking or unit.enemy-distance ..unit.range">
      <pick verb="engage">
        {unit} has nothing to fire at, so it moves.
        <least of="enemy.distance(unit.aim)"/>
      </pick>
      <pick verb="move" where="attacking, gain(unit.aim) 0.5+"><most of="gain(unit.aim)"/></pick>
    </each>
  </routine>

  <routine name="aircraft">
    <each verb="attack" where="unit.arm air">
      <pick verb="attack" at-least="keenness">
        {unit} swoops on an easy mark.
        <weigh of="kills" by="1"/>
        <weigh of="deaths" by="-1.5"/>
        <weigh of="end-exposure" by="-4"/>
        <weigh by="-25" when="unit.pips ..2"/>
        <weigh by="-100" when="enemy.arm train|transport, enemy.passengers 0"/>
      </pick>
    </each>
  </routine>

  <routine name="spotting">
    <if when="heavy-batteries, observers 0">
      <each verb="move" where="unit.arm air, unit.pips 2+, unit.spots 0">
        <pick verb="move" where="end-spots 1+">
          {unit} flies over the enemy, to spot.
          <weigh of="end-spots" by="1"/>
          <weigh of="end-exposure" by="-0.5"/>
        </pick>
      </each>
      <each verb="observe" where="unit.spots">
        <pick verb="observe" key="yes">{unit} has targets for the heavy guns.</pick>
      </each>
    </if>
  </routine>

  <routine name="patrols">
    <each verb="move" where="unit.arm air, observers 0, unit.exposure 4+">
      <pick verb="move" where="end-exposure 0">{unit} climbs away from ground fire.</pick>
    </each>
  </routine>

  <routine name="hold"/>

  <decision step="fire-plan"><do routine="siege"/></decision>

  <decision step="move">
    <once><do routine="plan"/></once>
    <do routine="siege"/>
    <do routine="ferries"/>
    <do routine="cossacks"/>
    <do routine="charge"/>
    <do routine="spotting"/>
    <do routine="aircraft"/>
    <do routine="headquarters"/>
    <do routine="hold"/>
    <do routine="observers" when="turn ..2"/>
    <do routine="advance"/>
    <do routine="observers"/>
    <do routine="horse"/>
    <do routine="batteries"/>
    <do routine="patrols"/>
  </decision>

  <decision step="shelter">
    <pick verb="bunker" key="yes">It keeps its trench.</pick>
  </decision>
</doctrine>

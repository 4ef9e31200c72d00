<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine, which the defender's extends. doc/doctrines.md explains the language,
     and `salient list dba` the features. PIPs go to the routines in the order that the move step calls them. -->
<doctrine id="assault" system="dba" title="Fire and movement"
          private="pull temper cut-wire">
  <about>Picks one objective for the main effort and closes on it, tanks first and HQ following. It
    pins the garrison by fire, goes in when the odds are good, and holds what it needs to win.</about>

  <setting name="lag" value="12.0">How far a battalion gets from HQ before HQ moves up.</setting>
  <setting name="safety" value="7.0">How far HQ keeps from the enemy.</setting>
  <setting name="mass" value="24">How many inches farther a battalion will go to join the main effort.</setting>
  <setting name="keenness" value="45">The least that an attack must promise, in hundredths of a stand.</setting>
  <setting name="haul" value="14.0">The shortest journey for which troops board transport.</setting>
  <setting name="hurry" value="4">With this many turns left, ground matters more than losses.</setting>

  <setting name="cutting" value="65">The least that a turn spent on wire must promise.</setting>
  <setting name="prize" value="12">What each stand put on an objective is worth, in hundredths of a stand.</setting>

  <track name="nerve" min="-100" max="200" start="30"/>
  <track name="pace" words="steady headlong"/>
  <track name="armour-first" min="-20" max="20"/>
  <track name="pull" min="0" max="99"/>
  <track name="effort" of="objective"/>
  <track name="outrun" type="flag"/>
  <mark name="aim" on="unit" of="objective"/>

  <!-- How much an attack must promise: more when the game is won as it stands, and nothing at all
       when it is being lost and time is short. -->
  <routine name="temper">
    <set name="nerve" to="keenness" try="-20 45 90"/>
    <add name="nerve" by="25" when="objective-lead 1+, endurance ..2, enemy-endurance 2+">We are ahead, and near to breaking.</add>
    <subtract name="nerve" by="50" when="objective-lead ..-1, turns-left ..1">We are behind, and time is short.</subtract>
  </routine>

  <routine name="plan">
    <do routine="temper"/>
    <set name="pace" to="steady" try="steady headlong"/>
    <set name="armour-first" to="15" try="-10 15"/>
    <set name="pull" to="mass" try="0 24"/>
    <select name="effort" of="objective" where="not objective.held or objective-lead 1+" key="yes">
      <weigh of="objective.approach" by="-1" when="objective-lead ..0"/>
      <weigh of="objective.enemies" by="-0.3" when="objective-lead ..0"/>
      <weigh by="3" when="objective effort"/>
      <weigh by="40" when="objective-lead 1+, objective.held"/>
      <weigh of="objective.pressure" by="1" when="objective-lead 1+, objective.held"/>
    </select>
    <each of="unit" where="unit.battalion, unit.own, unit.stands">
      <select name="unit.aim" of="objective" ties="first">
        <weigh of="unit.route(objective)" by="-1"/>
        <weigh by="-14" when="objective.held, objective-lead ..0 or objective.threat 6+"/>
        <weigh by="40" when="objective.held, objective.threat ..5, unit.holding(objective), objective.garrison ..unit.holding(objective)"/>
        <weigh by="36" when="objective.held, objective.threat ..6, objective.garrison 0, unit.route(objective) ..9"/>
        <weigh of="unit.rough(objective)" by="-0.5"/>
        <weigh by="pull" when="objective effort"/>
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
      <weigh by="10" when="unit.arm armour"/>
      <weigh of="unit.enemy-distance" by="-1"/>
      <pick verb="attack" where="not enemy.arm wire" at-least="nerve" key="yes">
        {unit} goes in where it stands to gain most.
        <weigh of="kills" by="1.5"/>
        <weigh of="pushes" by="0.2"/>
        <weigh of="deaths" by="-1.5"/>
        <weigh of="cover-gain" by="6"/>
        <weigh of="progress(unit.aim)" by="2"/>
        <weigh of="claim-gain(unit.aim)" by="prize" max="2"/>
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
        {unit} is bound for {unit.aim}, and that way gains most ground toward it.
        <most of="gain(unit.aim)"/>
      </pick>
      <pick verb="unload" where="unit.passengers">{unit} can take its load no farther.</pick>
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
      <pick verb="move" where="attacking, outrun, effort, end-enemy-distance safety+, end-exposure ..12, progress(effort) 2+" key="yes">
        HQ follows the advance.
        <weigh of="progress(effort)" by="1"/>
        <weigh of="end-exposure" by="-0.5"/>
      </pick>
    </each>
  </routine>

  <routine name="cut-wire">
    <pick verb="attack" where="enemy.arm wire, progress(unit.aim) 0+" at-least="cutting" key="yes">
      {unit} sets about the wire.
      <weigh of="kills" by="1"/>
      <weigh of="progress(unit.aim)" by="20"/>
    </pick>
  </routine>

  <routine name="advance">
    <each verb="move" where="unit.arm infantry|armour|weapons, unit.in-melee 0, unit.distance(unit.aim) 1+">
      <weigh by="6" when="unit.aim effort"/>
      <weigh by="armour-first" when="unit.arm armour"/>
      <weigh of="unit.stands" by="0.5"/>
      <weigh of="unit.route(unit.aim)" by="-1"/>
      <weigh of="unit.firing" by="-2"/>
      <do routine="cut-wire"/>
      <pick verb="move" where="gain(unit.aim) 0.5+ or unit.detour(unit.aim), progress(unit.aim) 0.3+" at-least="1" key="yes">
        {unit} is bound for {unit.aim}, and that way gains ground toward it.
        <weigh of="progress(unit.aim)" by="1"/>
        <weigh of="progress(unit.aim)" by="2" when="pace headlong or turns-left ..hurry"/>
        <weigh of="fire-gain" by="0.3"/>
        <weigh of="cover-gain" by="0.2"/>
        <weigh of="claim-gain(unit.aim)" by="2" max="2"/>
        <weigh by="-1.5" when="end-ground broken, end-exposure 4+"/>
        <weigh of="end-exposure" by="-0.05" when="not unit.arm armour"/>
        <weigh of="end-exposure" by="-0.1" when="not unit.arm armour, endurance ..3"/>
        <weigh by="2" when="together"/>
        <weigh by="-1" when="cost 2+, not unit.arm armour"/>
      </pick>
    </each>
  </routine>

  <routine name="hold">
    <each verb="engage" where="unit.arm infantry|armour|weapons, unit.in-melee 0, unit.firing 0, unit.enemy-distance ..6, unit.distance(unit.aim) ..4">
      <pick verb="engage" at-least="4" key="yes">
        {unit} turns its fire on {enemy}.
        <weigh of="fire-gain" by="1"/>
        <weigh of="cover-gain" by="2"/>
        <weigh of="claim-gain(unit.aim)" by="3"/>
        <weigh by="-9" when="not unit.aim.held, progress(unit.aim) ..0"/>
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
      <pick verb="move" where="end-exposure ..8 or pace headlong or turns-left ..hurry, progress(unit.aim) 1+">
        {unit} rides for {unit.aim}, and that way gains ground toward it.
        <weigh of="progress(unit.aim)" by="1"/>
        <weigh of="end-exposure" by="-0.3"/>
        <weigh by="-4" when="end-ground broken"/>
      </pick>
    </each>
  </routine>

  <routine name="observers">
    <each verb="move" where="unit.arm observer, heavy-batteries, unit.spots 0">
      <pick verb="move" where="end-enemy-distance 4+, progress(effort) 1+">
        The observer works forward.
        <weigh of="end-spots" by="1"/>
        <weigh of="progress(effort)" by="1"/>
      </pick>
    </each>
  </routine>

  <routine name="batteries">
    <each verb="engage" where="unit.arm field-guns|heavy-guns, unit.firing 0, observers 0, attacking or unit.enemy-distance ..unit.range">
      <pick verb="engage">
        {unit} has nothing to fire at, so it moves.
        <least of="enemy.distance(unit.aim)"/>
      </pick>
      <pick verb="move" where="attacking, progress(unit.aim) 0.5+">{unit} follows the advance.<most of="progress(unit.aim)"/></pick>
    </each>
  </routine>

  <routine name="aircraft">
    <each verb="attack" where="unit.arm air">
      <pick verb="attack" at-least="10">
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
    <do routine="advance"/>
    <do routine="hold"/>
    <do routine="observers"/>
    <do routine="horse"/>
    <do routine="batteries"/>
    <do routine="patrols"/>
  </decision>

  <decision step="shelter">
    <pick verb="retreat" where="effort, step.unit.holding(effort), effort.garrison 1, effort.intruders">
      In the bunkers it would give up {effort}.
    </pick>
    <pick verb="bunker" key="yes">It keeps its trench.</pick>
  </decision>
</doctrine>

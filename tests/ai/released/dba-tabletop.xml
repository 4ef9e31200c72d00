<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer's doctrine on a real table, for either side. It asks at most three questions about
     a battalion, pays its PIPs, and gives the order in words. -->
<doctrine id="first-tabletop" system="dba" title="Orders for a real table" open="yes">
  <about>Spends PIPs on the fighting battalions first, those that have waited longest before the
    rest. The attacker presses on; the defender keeps to his works.</about>

  <mark name="waited" on="unit" min="0" max="9"/>
  <mark name="skirmishing" on="unit" type="flag"/>
  <track name="advances" min="0" max="99"/>

  <routine name="infantry">
    <ask name="enemy" words="move range far">Is the enemy nearest to {unit} within one move, only within range, or far?</ask>
    <if when="enemy move">
      <set name="easy" to="yes"/>
      <ask name="easy" when="not unit.arm armour">Is that enemy out of cover, in bunkers, or fewer than {unit}?</ask>
      <give verb="attack" when="easy">
        <say>{unit} attacks it, lapping round a flank if it can. Machine guns stay back.</say>
      </give>
      <say>{unit} stands and fires.</say>
    </if>
    <else when="attacking">
      <give verb="move" when="enemy far or unit.arm armour or turns-left ..6">
        <say>{unit} advances in line on the nearest objective that it does not hold, round broken ground.</say>
        <add name="advances"/>
      </give>
      <say>{unit} stands and fires.</say>
    </else>
    <else>
      <ask name="placed">Is {unit} in cover, or on an objective?</ask>
      <give verb="move" when="not placed">
        <say>{unit} makes for the nearest objective or cover, and faces the enemy.</say>
      </give>
      <if when="turns-left ..6, enemy far">
        <ask name="needed">{unit} is free to move. Does the attacker hold half of the objectives, or more?</ask>
        <give verb="move" when="needed">
          <say>{unit} advances on the nearest objective that the attacker holds.</say>
        </give>
      </if>
      <say>{unit} stays where it is.</say>
    </else>
  </routine>

  <routine name="cavalry">
    <ask name="prey">Could {unit} reach guns, an HQ or an enemy's flank with one move?</ask>
    <give verb="attack" when="prey"><say>{unit} charges it.</say></give>
    <if when="unit.cossacks, unit.mounted">
      <ask name="near">Could {unit} ride to within carbine range of an enemy?</ask>
      <give verb="move" when="near">
        <say>{unit} rides up to just within range of the nearest enemy, and faces it.</say>
        <set name="unit.skirmishing" to="yes"/>
      </give>
    </if>
    <ask name="there">Is {unit} on an objective?</ask>
    <give verb="dismount" when="there"><say>{unit} holds the objective on foot.</say></give>
    <if when="not there">
      <give verb="move">
        <say>{unit} rides for the least defended objective, out of reach of machine guns.</say>
      </give>
    </if>
  </routine>

  <routine name="guns">
    <ask name="sighted">Has {unit} an enemy in range, arc and sight?</ask>
    <if when="not sighted, unit.arm heavy-guns, unit.spotter">
      <ask name="watched">Is the observer of {unit} within 6 of an enemy?</ask>
      <give verb="observe" when="watched"/>
      <give verb="move" piece="unit.spotter" when="not watched">
        <say>The observer works forward, to just within 6 of the nearest enemy.</say>
      </give>
    </if>
    <else when="not sighted, attacking or unit.arm gunboat">
      <give verb="move"><say>{unit} moves until it bears on the nearest enemy.</say></give>
    </else>
  </routine>

  <routine name="carrier">
    <ask name="arrived">Is {unit} within 6 of an enemy, or as near an objective as it can get?</ask>
    <give verb="unload" when="arrived"/>
    <give verb="move" when="not arrived"><say>{unit} makes for the nearest objective.</say></give>
  </routine>

  <routine name="headquarters">
    <ask name="outrun">Is any command stand more than 9 from {unit}, or an enemy within 4 of it?</ask>
    <give verb="move" when="outrun">
      <say>{unit} moves to the middle of its battalions, keeping 5 from the enemy.</say>
      <set name="advances" to="0"/>
    </give>
  </routine>

  <routine name="aircraft">
    <ask name="prey">Can {unit} reach an HQ, battery or machine gun that is out of cover and on its own?</ask>
    <give verb="attack" when="prey"><say>{unit} swoops on it.</say></give>
    <give verb="observe" when="heavy-batteries, observers 0">
      <say>{unit} circles 5 from the enemy nearest to your troops.</say>
    </give>
  </routine>

  <routine name="balloons">
    <each verb="observe" where="unit.arm balloon, unit.pips, heavy-batteries">
      <ask name="watched">Is an enemy within 6 of {unit}?</ask>
      <give verb="observe" when="watched"/>
    </each>
  </routine>

  <routine name="siege">
    <each verb="plot" again="yes" open="no">
      <pick verb="plot" when="attacking or turn 2+">A round goes to an objective, by lot.</pick>
    </each>
  </routine>

  <decision step="fire-plan"><do routine="siege"/></decision>

  <decision step="orders">
    <once per="game">
      <say>Standing orders for the {side}: each stand fires at the nearest enemy that it can hurt, joining with its neighbours; fights are taken from left to right; nobody leaves command.</say>
    </once>
    <once>
      <each of="unit" where="unit.battalion, unit.own"><add name="unit.waited"/></each>
    </once>
    <do routine="siege"/>
    <pick verb="dismount" where="unit.skirmishing">
      <say>{unit} gets down there, to fire this turn.</say>
      <set name="unit.skirmishing" to="no"/>
    </pick>
    <do routine="balloons"/>
    <each verb="move" where="unit.mobile, unit.cost ..unit.pips, unit.pips or not unit.arm air">
      <weigh of="unit.waited" by="1"/>
      <weigh by="2" when="unit.arm infantry|armour"/>
      <weigh by="3" when="unit.passengers"/>
      <weigh of="advances" by="1" when="unit.arm headquarters"/>
      <weigh by="-3" when="unit.arm headquarters"/>
      <set name="unit.waited" to="0"/>
      <if when="unit.passengers"><do routine="carrier"/></if>
      <else when="unit.arm cavalry, unit.mounted"><do routine="cavalry"/></else>
      <else when="unit.arm infantry|cavalry|armour|weapons"><do routine="infantry"/></else>
      <else when="unit.arm field-guns|heavy-guns|gunboat"><do routine="guns"/></else>
      <else when="unit.arm headquarters"><do routine="headquarters"/></else>
      <else when="unit.arm air"><do routine="aircraft"/></else>
    </each>
  </decision>

  <decision step="shelter">
    <pick verb="bunker">It keeps its trench.</pick>
  </decision>
</doctrine>

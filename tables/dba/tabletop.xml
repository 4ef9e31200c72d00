<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer's doctrine on a real table, for either side. It asks at most three questions about
     a battalion, pays its PIPs, and gives the order in words. -->
<doctrine id="tabletop" system="dba" title="Orders for a real table" open="yes"
          private="lead effort plan look survey shoot charge">
  <about>Gives each battalion an objective, and asks what it faces before it orders an attack or
    names a target. The attacker masses on one objective; the defender keeps to his works.</about>

  <setting name="keenness" value="15">The least melee odds at which a battalion goes in.</setting>
  <setting name="worthwhile" value="75">The least fire odds at which a battalion is given a target.</setting>
  <setting name="hurry" value="1">With this many turns left, a side that is behind takes risks.</setting>

  <mark name="waited" on="unit" min="0" max="9"/>
  <mark name="skirmishing" on="unit" type="flag"/>
  <mark name="aim" on="unit" of="objective"/>
  <mark name="posted" on="unit" type="flag"/>
  <mark name="ours" on="objective" type="flag"/>
  <mark name="reported" on="objective" type="flag"/>
  <mark name="guards" on="objective" min="0" max="99"/>
  <track name="advances" min="0" max="99"/>
  <track name="lead" min="-9" max="9"/>
  <track name="effort" of="objective"/>

  <!-- It believes its own questions, or the referee's "capture", whichever was later. -->
  <routine name="plan">
    <set name="lead" to="0"/>
    <each of="objective">
      <set name="objective.ours" to="yes" when="objective.held, not objective.reported"/>
      <set name="objective.ours" to="no" when="not objective.held, objective.reported"/>
      <set name="objective.reported" to="objective.held"/>
      <set name="objective.guards" to="0"/>
      <add name="lead" when="objective.ours"/>
      <subtract name="lead" when="not objective.ours"/>
    </each>
    <select name="effort" of="objective" where="not objective.ours" ties="first">
      <weigh by="50" when="objective effort"/>
      <weigh of="objective.approach" by="-1"/>
      <weigh of="objective.enemies" by="-0.3"/>
    </select>
    <each of="unit" where="unit.battalion, unit.own, unit.stands">
      <most of="unit.covered"/>
      <add name="unit.waited"/>
      <select name="unit.aim" of="objective" ties="first">
        <weigh of="unit.distance(objective)" by="-1" when="not unit.added"/>
        <weigh of="objective.guards" by="-1" when="unit.added, not attacking"/>
        <weigh by="3" when="objective unit.aim"/>
        <weigh by="55" when="attacking, objective.held, not unit.added, unit.arm infantry|weapons, not unit.posted, unit.rough(effort) 1+ or lead 1+">Those who are not needed, or would have to cross broken ground, are kept in reserve.</weigh>
        <weigh by="60" when="objective unit.aim, unit.posted, objective.ours, lead 1+ or not attacking"/>
        <weigh by="-14" when="attacking, objective.ours"/>
        <weigh by="6" when="objective effort, lead ..0, attacking or unit.covered 0 or not unit.posted"/>
        <weigh by="-30" when="not attacking, not objective.ours, lead 1+"/>
      </select>
      <add name="unit.aim.guards" by="unit.stands" when="unit.aim"/>
    </each>
  </routine>

  <routine name="look">
    <set name="foe" to="unit"/>
    <ask name="enemy" words="contact move range far">Is the enemy nearest to {unit} in contact, within one move, in range after one move, or far?</ask>
    <ask name="foe" of="unit" when="enemy contact|move">Which enemy stand is that, nearest to {unit}?</ask>
    <ask name="foe" of="unit" when="enemy range">Which is the weakest stand that {unit} could bring in range?</ask>
    <set name="nerve" to="keenness"/>
    <set name="nerve" to="0" when="lead ..0, turns-left ..hurry"/>
    <add name="nerve" by="25" when="unit.covered, not attacking">It would give up its cover.</add>
  </routine>

  <routine name="survey">
    <set name="unit.posted" to="no"/>
    <if when="unit.aim">
      <ask name="holder" words="itself friends enemy nobody">Who holds {unit.aim}: this battalion itself ({unit}), its friends, the enemy or nobody?</ask>
      <set name="unit.aim.ours" to="no"/>
      <set name="unit.aim.ours" to="yes" when="holder itself|friends"/>
      <set name="unit.posted" to="yes" when="holder itself"/>
    </if>
  </routine>

  <routine name="shoot">
    <say when="not foe.own, unit.fire-odds(foe) worthwhile+">{unit}: fire at {foe}.</say>
  </routine>

  <routine name="charge">
    <give verb="attack" when="enemy contact|move, not foe.own, unit.melee-odds(foe) nerve+">
      <with arg="target" value="foe"/>
      <say>{unit}: attack {foe}, lapping round a flank if possible. If the way is barred, close up and fire.</say>
      <add name="advances"/>
    </give>
  </routine>

  <routine name="infantry">
    <do routine="look"/>
    <if when="enemy contact">
      <do routine="charge"/>
      <say>{unit}: fight on.</say>
    </if>
    <else>
      <if when="unit.mobile, unit.cost ..unit.pips">
        <do routine="charge"/>
        <do routine="survey"/>
        <give verb="move" when="unit.aim, not unit.posted, not unit.aim.ours or unit.covered 0">
          <say>{unit}: advance on {unit.aim}, passing round friends and broken ground, and cut any wire in the way.</say>
          <do routine="shoot"/>
          <add name="advances"/>
        </give>
        <give verb="move" when="attacking, not unit.aim, not unit.covered, enemy range|far">
          <say>{unit}: move to bear on the nearest enemy.</say>
        </give>
      </if>
      <say>{unit}: hold this ground.</say>
      <do routine="shoot"/>
    </else>
  </routine>

  <routine name="cavalry">
    <do routine="look"/>
    <if when="not enemy contact">
      <do routine="charge"/>
      <give verb="move" when="unit.cossacks, enemy move|range, not foe.own">
        <say>{unit}: ride up to just within range of {foe}, and face it.</say>
        <set name="unit.skirmishing" to="yes"/>
      </give>
      <do routine="survey"/>
      <give verb="dismount" when="unit.posted"><say>{unit}: hold {unit.aim} on foot.</say></give>
      <give verb="move" when="unit.aim, not unit.posted">
        <say>{unit}: ride for {unit.aim}, passing round wire and friends.</say>
      </give>
    </if>
  </routine>

  <routine name="guns">
    <ask name="sighted">Is an enemy in range, arc and sight of {unit}?</ask>
    <if when="sighted">
      <ask name="foe" of="unit">Which is the weakest stand that {unit} can fire at?</ask>
      <do routine="shoot"/>
    </if>
    <else when="unit.arm heavy-guns, unit.spotter, unit.pips">
      <ask name="watched">Is the observer of {unit} within 6 of an enemy?</ask>
      <if when="watched">
        <ask name="foe" of="unit">Which is the weakest stand within 6 of the observer of {unit}?</ask>
        <give verb="observe"><do routine="shoot"/></give>
      </if>
      <give verb="move" piece="unit.spotter" when="not watched">
        <say>The observer {unit}: work forward, to just within 6 of the nearest enemy.</say>
      </give>
    </else>
    <else when="attacking or unit.arm gunboat">
      <give verb="move"><say>{unit}: move to bear on the nearest enemy.</say></give>
    </else>
  </routine>

  <routine name="carrier">
    <ask name="arrived">Is an enemy within 6 of {unit}, or can {unit} get no nearer to {unit.aim}?</ask>
    <give verb="unload" when="arrived"/>
    <give verb="move" when="not arrived"><say>{unit}: make for {unit.aim}.</say></give>
  </routine>

  <routine name="headquarters">
    <ask name="outrun">Is any command stand more than 9 from {unit}, or an enemy within 4 of it?</ask>
    <set name="advances" to="0"/>
    <give verb="move" when="outrun">
      <say>{unit}: move to the middle of the battalions, keeping 5 from the enemy.</say>
    </give>
  </routine>

  <routine name="aircraft">
    <ask name="prey">Can {unit} reach an HQ, battery or machine gun that is out of cover and on its own?</ask>
    <if when="prey">
      <ask name="foe" of="unit">Which is the nearest such stand to {unit}?</ask>
      <give verb="attack" when="unit.melee-odds(foe) 0+">
        <with arg="target" value="foe"/>
        <say>{unit}: swoop on {foe}.</say>
      </give>
    </if>
    <give verb="observe" when="heavy-batteries, observers 0">
      <say>{unit}: circle 5 from the enemy nearest to your troops.</say>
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
      <say>Standing orders for the {side}: a stand that has no target, or cannot hit it, fires at the weakest enemy that it can hurt: the one with the lowest Close and cover, and then the nearest; fights are taken from left to right; nobody leaves command.</say>
    </once>
    <once><do routine="plan"/></once>
    <do routine="siege"/>
    <pick verb="dismount" where="unit.skirmishing">
      <say>{unit}: get down there, to fire this turn.</say>
      <set name="unit.skirmishing" to="no"/>
    </pick>
    <do routine="balloons"/>
    <each of="unit" where="unit.battalion, unit.own, unit.stands, unit.carried 0, not unit.down unit.stands">
      <weigh of="unit.waited" by="0.1"/>
      <weigh by="2" when="unit.arm infantry"/>
      <weigh by="4" when="unit.arm armour"/>
      <weigh by="2" when="unit.aim effort"/>
      <weigh by="6" when="unit.passengers"/>
      <weigh by="3" when="unit.arm heavy-guns"/>
      <weigh of="advances" by="0.7" when="unit.arm headquarters"/>
      <weigh by="-5" when="unit.arm headquarters"/>
      <set name="able" to="no"/>
      <set name="able" to="yes" when="unit.mobile, unit.cost ..unit.pips"/>
      <set name="unit.waited" to="0" when="able"/>
      <if when="unit.passengers"><do routine="carrier" when="able, unit.aim"/></if>
      <else when="unit.arm cavalry, unit.mounted"><do routine="cavalry" when="able"/></else>
      <else when="unit.arm infantry|cavalry|armour|weapons"><do routine="infantry"/></else>
      <else when="unit.arm field-guns|heavy-guns|gunboat"><do routine="guns"/></else>
      <else when="unit.arm headquarters">
        <do routine="headquarters" when="able, not attacking or unit.added or unit.distance(effort) 14+ or advances 12+">An HQ that began within reach of the objective keeps out of the fire.</do>
      </else>
      <else when="unit.arm air"><do routine="aircraft" when="able, unit.pips"/></else>
    </each>
  </decision>

  <decision step="shelter">
    <pick verb="bunker">It keeps its trench.</pick>
  </decision>
</doctrine>

<?xml version="1.0" encoding="UTF-8"?>
<!-- What the attacker's and the defender's doctrines share. Each extends this one, and supplies the
     routines `foot`, `horse` and `armour`. doc/doctrines.md explains the instructions, and
     doc/flanders-scenarios.md lists what they may measure. -->
<doctrine id="first-drill" system="flanders" title="Gunnery and musketry" source="house" mode="play">
  <about>Stands its ground, shoots where it will hit more enemies than friends, and walks each
    barrage onto its target.</about>

  <setting name="danger-close" value="5.0">Guns leave alone a target this near our own troops.</setting>
  <setting name="on-target" value="3">Square inches on the enemy that are good enough.</setting>
  <setting name="support" value="-1">How a target's distance from our troops counts.</setting>
  <setting name="sharing" value="-1">How each gun base already on a target counts.</setting>
  <setting name="laggard" value="0">How the way that enemy infantry has still to go counts.</setting>
  <setting name="counter-battery" value="-12">How enemy guns count as a target.</setting>

  <!-- The plan. Left alone it never changes; the search reviews it every turn. `lean` moves the
       effort west (-) or east (+), `duel` turns the guns on or off the enemy's, and `temper` is for
       the routines of the other arms. -->
  <track name="lean" min="-2" max="2" start="0"/>
  <track name="duel" min="-40" max="40" start="0"/>
  <track name="temper" words="usual bold wary"/>

  <routine name="guns">
    <select name="mark" of="unit" as="foe"
            where="foe.enemy, not foe.state demoralized, foe.target.to-friends danger-close+">
      <weigh of="foe.target.to-friends" by="support" max="40"/>
      <weigh of="foe.target.to-objective" by="-0.4"/>
      <weigh of="foe.target.to-objective" by="laggard" when="foe.arm foot"/>
      <weigh of="foe.bases" by="3"/>
      <weigh of="foe.target.guns-on" by="sharing"/>
      <weigh by="counter-battery" when="foe.arm guns"/>
      <weigh by="duel" when="foe.arm guns"/>
      <weigh of="foe.target.east" by="lean"/>
      <weigh by="-8" when="foe.arm horse"/>
      <weigh by="8" when="foe.protection open"/>
      <weigh by="6" when="foe.target unit.goal"/>
    </select>
    <if when="not mark">
      <pick verb="hold" where="not goal" when="unit.order barrage">Our own troops are too near every
        target.</pick>
      <stop/>
    </if>
    <if when="unit.order barrage, unit.goal mark.target, unit.hits-enemy on-target+, unit.hits-friends 0">
      <stop when="unit.obeying">The barrage is on {mark}, so it goes on.</stop>
    </if>
    <pick verb="barrage" where="goal mark.target, not rolling">
      {mark} is the target, and each laying on it falls nearer.
      <weigh by="2" when="gas, mark.arm guns, mark.protection trench|fort, unit.type field-gun"/>
      <weigh by="-1" when="gas"/>
      <weigh by="1" when="wide, not gas, mark.bases ..4"/>
    </pick>
    <pick verb="advance" where="not goal" when="attacking">{mark} is out of range, so the guns move
      up.</pick>
  </routine>

  <routine name="stand">
    <pick verb="hold" where="goal.unit, unit.distance(goal) ..12, not unit.goal goal"
          when="unit.zone-enemy 0">
      It turns to face the nearest enemy.
      <least of="unit.distance(goal)"/>
    </pick>
    <pick verb="hold" where="not goal" when="not unit.order hold">It stands.</pick>
    <pick verb="repeat"/>
    <stop/>
  </routine>

  <routine name="foot"><do routine="stand"/></routine>
  <routine name="horse"><do routine="stand"/></routine>
  <routine name="armour"><do routine="stand"/></routine>

  <decision step="order">
    <once per="turn">
      <set name="lean" to="lean" try="-1 0 1"/>
      <set name="duel" to="duel" try="-40 0 40"/>
      <set name="temper" to="temper" try="usual bold wary"/>
    </once>
    <each verb="fire" where="not unit.arm guns">
      <set name="friends" to="unit.zone-friends"/>
      <pick verb="fire" where="how freely" when="friends 0, unit.zone-enemy 1+">Only friends who are
        dug in share its zone with the enemy.</pick>
      <pick verb="fire" where="how carefully" when="friends 1+ or unit.zone-enemy 0">Its fire would
        do our own side more harm.</pick>
    </each>
    <stop when="step.unit.state demoralized">It would not listen.</stop>
    <each verb="hold">
      <do routine="guns" when="unit.arm guns"/>
      <do routine="foot" when="unit.arm foot"/>
      <do routine="horse" when="unit.arm horse"/>
      <do routine="armour" when="unit.arm armour"/>
    </each>
  </decision>
</doctrine>

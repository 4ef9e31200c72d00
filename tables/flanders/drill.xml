<?xml version="1.0" encoding="UTF-8"?>
<!-- What the attacker's and the defender's doctrines share. Each extends this one, and supplies the
     routines `foot`, `horse` and `armour`. doc/doctrines.md explains the instructions, and
     doc/flanders-scenarios.md lists what they may measure. -->
<doctrine id="drill" system="flanders" title="Gunnery and musketry" source="house" mode="play"
          private="plot march go-round assign">
  <about>Stands its ground, shoots where it will hit more enemies than friends, and keeps each
    barrage on its target as that moves.</about>

  <setting name="danger-close" value="2.5">Guns leave alone a target this near our own troops.</setting>
  <setting name="on-target" value="3">Square inches on the enemy that are good enough.</setting>
  <setting name="support" value="-1">How a target's distance from our troops counts.</setting>
  <setting name="sharing" value="-1">How each gun base already on a target counts.</setting>
  <setting name="laggard" value="0">How the way that enemy infantry has still to go counts.</setting>
  <setting name="counter-battery" value="-12">How enemy guns count as a target.</setting>
  <setting name="size" value="3">How each base of a target counts.</setting>
  <setting name="exposed" value="8">How a target in the open counts.</setting>
  <setting name="heavy-work" value="0">How a target that is dug in counts, for heavy guns.</setting>
  <setting name="steadiness" value="6">How the target that the guns already have counts.</setting>

  <!-- The plan. Left alone it never changes; the search reviews it every turn. `lean` moves the
       effort west (-) or east (+), `duel` turns the guns on or off the enemy's, and `temper` is for
       the routines of the other arms. -->
  <track name="lean" min="-2" max="2" start="0"/>
  <track name="duel" min="-40" max="40" start="0"/>
  <track name="temper" words="usual bold wary"/>

  <!-- How badly an enemy unit needs shelling, which `appreciate` may set as each turn opens. -->
  <mark name="menace" on="unit" min="-99" max="99" start="0"/>
  <routine name="appreciate"><return/></routine>

  <!-- The staff propose an aim for each unit, and the search may overrule them. An aim that it has
       chosen stands until it chooses again, since orders take turns to arrive and to tell. -->
  <mark name="overruled" on="unit" type="flag"/>
  <mark name="task" on="unit" of="target"/>
  <mark name="victim" on="unit" of="unit"/>

  <!-- Gives a unit the objective proposed for it. `was` is the one that it had. -->
  <routine name="assign" takes="proposed was">
    <select name="unit.task" of="target" as="place" where="place.objective" key="yes" ties="first">
      <most of="unit.overruled and place was"/>
      <most of="place proposed"/>
      <least of="unit.distance(place)"/>
    </select>
    <set name="unit.overruled" to="not unit.task proposed"/>
  </routine>

  <routine name="guns">
    <select name="proposed" of="unit" as="foe"
            where="foe.enemy, not foe.state demoralized, foe.target.to-friends danger-close+">
      <weigh of="foe.menace" by="1"/>
      <weigh of="foe.target.to-friends" by="support" max="40"/>
      <weigh of="foe.target.to-objective" by="laggard" when="laggard, foe.arm foot"/>
      <weigh of="foe.bases" by="size"/>
      <weigh of="foe.target.guns-on" by="sharing"/>
      <weigh by="counter-battery" when="foe.arm guns"/>
      <weigh by="duel" when="foe.arm guns"/>
      <weigh of="foe.target.east" by="lean" when="lean"/>
      <weigh by="exposed" when="foe.protection open"/>
      <weigh by="heavy-work" when="unit.type heavy-gun|heavy-mortar, foe.protection trench|fort"/>
      <weigh by="steadiness" when="foe.target unit.goal"/>
      <weigh by="-100" when="unit.distance(foe.target) > unit.weapon-range"/>
    </select>
    <if when="not proposed">
      <pick verb="hold" where="not goal" when="unit.order barrage">Our own troops are too near every
        target.</pick>
      <stop/>
    </if>
    <select name="unit.victim" of="unit" as="foe" key="yes" ties="first"
            where="foe.enemy, not foe.state demoralized, foe.target.to-friends danger-close+">
      <most of="unit.overruled and foe unit.victim"/>
      <most of="foe proposed"/>
      <most of="foe.menace + foe.bases * 4"/>
    </select>
    <set name="mark" to="unit.victim"/>
    <set name="unit.overruled" to="not mark proposed"/>
    <if when="unit.order barrage, unit.goal mark.target, unit.obeying, unit.hits-friends 0,
              unit.hits-enemy on-target+">
      <stop when="mark.arm guns or mark.engaged or mark.action hold and attacking">
        {mark} is under the barrage and going nowhere.</stop>
    </if>
    <give verb="barrage">
      <with arg="goal" value="mark.target"/>
      <with arg="wide" value="if(unit.bases 4+, 2, 1)" when="unit.bases 2+"/>
      <if when="mark.arm guns"><why>Shellfire may pin {mark}, and pinned guns fall silent.</why></if>
      <else when="mark.arm foot, mark.target.to-objective ..3">
        <why>{mark} is at an objective, and pinned troops fire with only half their bases.</why>
      </else>
      <else><why>Shellfire may pin {mark}, and a pinned unit cannot go forward.</why></else>
      <if when="unit.order barrage, unit.goal mark.target">
        <why>{unit} has this order already. Sending it again corrects the aim, and makes good a lost
          message.</why>
      </if>
      <else when="unit.overruled">
        <why>{mark} takes the place of the usual target, {proposed}, in this turn and later ones.</why>
      </else>
    </give>
    <pick verb="advance" where="not goal" when="attacking">{mark} is out of range, so the guns move
      up.</pick>
  </routine>

  <routine name="stand">
    <pick verb="hold" where="goal.unit, not goal.unit.arm armour, not unit.goal goal"
          when="not in-melee, unit.zone-enemy 0">
      {unit} turns to face the nearest enemy.
      <least of="unit.distance(goal)"/>
    </pick>
    <pick verb="hold" where="not goal" when="not unit.order hold">{unit} is to stay where it is.</pick>
    <pick verb="repeat">Its last order may have been lost.</pick>
    <stop/>
  </routine>

  <!-- Where each unit was at its last call, which shows whether it is getting anywhere. -->
  <mark name="last-east" on="unit" type="inches"/>
  <mark name="last-north" on="unit" type="inches"/>
  <mark name="stalled" on="unit" type="flag"/>

  <routine name="plot">
    <set name="step.unit.stalled"
         to="turn 2+ and step.unit.state steady and not in-melee and not step.unit.action hold and
             abs(step.unit.target.east - step.unit.last-east) +
             abs(step.unit.target.north - step.unit.last-north) below 1.5"/>
    <set name="step.unit.last-east" to="step.unit.target.east"/>
    <set name="step.unit.last-north" to="step.unit.target.north"/>
  </routine>

  <!-- A route is fixed when it is ordered, so a fresh one could send a unit back to a bend. -->
  <routine name="march" takes="place">
    <if when="unit.order march, unit.goal place, not (unit.stalled, unit.obeying)">
      <pick verb="repeat">Its marching order may have been lost.</pick>
      <stop>{unit} is already marching to {place}.</stop>
    </if>
    <pick verb="march" where="goal place">A march to {goal} is twice as fast as an advance.</pick>
  </routine>

  <!-- Marches by the bridges, and advances only to get over wire. -->
  <routine name="go-round" takes="place">
    <pick verb="advance" where="not goal"
          when="unit.clear-run(place) ..2.5 or unit.stalled and unit.action march and unit.barred(place)">
      Wire or troops stop {unit} from marching to {place}.</pick>
    <do routine="march" place="place"/>
  </routine>

  <routine name="foot">
    <do routine="go-round" place="unit.goal" when="unit.goal.objective, unit.barred(unit.goal)"/>
    <do routine="stand"/>
  </routine>
  <routine name="horse"><do routine="stand"/></routine>
  <routine name="armour"><do routine="stand"/></routine>

  <decision step="order">
    <once per="turn">
      <set name="lean" to="lean" try="-1 0 1"/>
      <set name="duel" to="duel" try="-40 0 40"/>
      <set name="temper" to="temper" try="usual bold wary"/>
      <do routine="appreciate"/>
    </once>
    <once><do routine="plot" when="not step.unit.arm guns"/></once>
    <each verb="fire" where="not unit.arm guns">
      <set name="worth-it" to="unit.zone-enemy 1+ and unit.zone-friends 0"/>
      <pick verb="fire" where="how freely" when="worth-it, not unit.fire freely">Only friends who are
        dug in share its zone with the enemy.</pick>
      <pick verb="fire" where="how carefully" when="not worth-it, not unit.fire carefully">Its fire
        would do our own side more harm.</pick>
    </each>
    <stop when="step.unit.state demoralized">{step.unit} is demoralized, and would not listen.</stop>
    <each verb="hold">
      <do routine="guns" when="unit.arm guns"/>
      <do routine="foot" when="unit.arm foot"/>
      <do routine="horse" when="unit.arm horse"/>
      <do routine="armour" when="unit.arm armour"/>
    </each>
  </decision>
</doctrine>

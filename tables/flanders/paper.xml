<?xml version="1.0" encoding="UTF-8"?>
<!-- Commands either side on a real table. It asks what a unit faces, and writes an order against a
     named objective or enemy, which may be lost like any other. When the unit obeys, the order is
     read out. It asks nothing about a reserve that has yet to arrive. -->
<doctrine id="paper" system="flanders" title="A commander for the real table" source="house"
          mode="referee"
          private="bound-for look look-close choose-task find-task ask-wire face-foe advance march
                   go-forward go-to-task charge try-target mortars storm crush exploit first-order">
  <about>Gives each attacking unit an objective, or holds its trenches, and shells the enemy who
    matters most and is clear of its own troops. Its small arms fire whenever they would hit no
    friend.</about>

  <setting name="danger-close" value="4.0">Guns leave alone a target this near our own troops.</setting>
  <setting name="close" value="8.0">How near an enemy must be for troops to take account of him.</setting>

  <mark name="task" on="unit" of="objective"/>
  <mark name="posture" on="unit" words="unknown entrenched mobile"/>
  <mark name="met" on="unit"/>    <!-- the last turn on which this enemy was nearest to one of ours -->
  <mark name="masked" on="unit"/> <!-- until this turn, the guns do not ask after this enemy again -->
  <mark name="claims" on="objective"/>
  <track name="bound-for" of="target"/>

  <!-- Questions. -->

  <routine name="look">
    <set name="foe" to="unit"/>
    <ask name="near">Is any enemy who is not demoralized within {reach} inches of {unit}?</ask>
    <if when="near">
      <ask name="foe" of="unit" among="fighting-enemy">Which of them is nearest to {unit}?</ask>
      <set name="near" to="foe.enemy"/>
      <set name="foe.met" to="turn"/>
    </if>
  </routine>

  <routine name="look-close">
    <set name="reach" to="close"/>
    <do routine="look"/>
  </routine>

  <routine name="choose-task">
    <if when="not unit.task">
      <select name="nearest" of="objective" ties="first"/>
      <if when="count(o in objective) 2+">
        <ask name="nearest" of="objective">Which objective is nearest to {unit}?</ask>
      </if>
      <select name="spare" of="objective" as="other" where="other.claims 0" ties="first"/>
      <if when="attacking, unit.arm foot, nearest.claims 1+, spare">
        <ask name="nearest" of="objective">Which objective is next nearest to {unit}, after {nearest}?</ask>
      </if>
      <set name="unit.task" to="nearest"/>
      <add name="nearest.claims" when="unit.arm foot"/>
    </if>
    <set name="task" to="unit.task"/>
  </routine>

  <routine name="find-task">
    <do routine="choose-task"/>
    <ask name="bearing" words="ahead reached elsewhere">Where is {task} for {unit}: ahead, within 45 degrees of forward; reached, within 2 inches; or elsewhere?</ask>
  </routine>

  <routine name="ask-wire">
    <ask name="wired">Does hostile wire stand between {unit} and {task}?</ask>
  </routine>

  <!-- Orders. Each of these ends the decision. -->

  <routine name="keep-on">
    <give verb="repeat" when="not unit.obeying"/>
    <stop/>
  </routine>

  <routine name="stand">
    <give verb="hold" when="not unit.order hold"/>
    <do routine="keep-on"/>
  </routine>

  <routine name="face-foe">
    <do routine="stand" when="not near"/>
    <do routine="keep-on" when="unit.order hold, unit.goal foe.target"/>
    <give verb="direct">
      It stands, and turns its fire on {foe}.
      <with arg="kind" value="hold"/><with arg="goal" value="foe.target"/>
    </give>
  </routine>

  <routine name="advance">
    <do routine="keep-on" when="unit.order advance, unit.goal aim"/>
    <give verb="direct">
      <with arg="kind" value="advance"/><with arg="goal" value="aim"/>
      <with arg="press" value="yes" when="attacking"/>
    </give>
  </routine>

  <routine name="march">
    <do routine="keep-on" when="unit.order march, unit.goal task.target"/>
    <give verb="direct"><with arg="kind" value="march"/><with arg="goal" value="task.target"/></give>
  </routine>

  <routine name="go-forward">
    <do routine="keep-on" when="unit.order advance, not unit.goal"/>
    <give verb="advance"/>
  </routine>

  <!-- For the one in `bound-for`, which serves once; or else for the nearest. -->
  <routine name="go-for-objective">
    <set name="named" to="bound-for" quiet="yes"/>
    <set name="bound-for" to="none" quiet="yes"/>
    <give verb="advance" when="not named"><with arg="aim" value="nearest-objective"/></give>
    <give verb="direct" when="named">
      <with arg="kind" value="advance"/><with arg="goal" value="named"/>
      <with arg="press" value="yes" when="attacking"/>
    </give>
  </routine>

  <routine name="go-to-task">
    <set name="aim" to="task.target"/>
    <if when="bearing ahead, aim, not (unit.order advance, unit.goal aim)">
      <set name="bound-for" to="aim" quiet="yes"/>
      <do routine="go-for-objective"/>
    </if>
    <do routine="advance" when="bearing ahead"/>
    <do routine="ask-wire"/>
    <do routine="march" when="not wired"/>
    <do routine="go-forward"/>
  </routine>

  <!-- Goes on only if the enemy is not in front. -->
  <routine name="charge">
    <ask name="in-front">Is {foe} ahead of {unit}, within 45 degrees of forward?</ask>
    <set name="aim" to="foe.target"/>
    <do routine="advance" when="in-front"/>
  </routine>

  <!-- The guns. -->

  <routine name="try-target">
    <ask name="clear">Is {foe} within {unit.weapon-range} inches of {unit}, and over {danger-close} inches from all troops of the {side}?</ask>
    <give verb="direct" piece="unit" when="clear">
      {foe} is the target.
      <with arg="kind" value="barrage"/><with arg="goal" value="foe.target"/>
      <with arg="wide" value="1" when="foe.bases ..2, unit.bases 2+"/>
      <with arg="gas" value="yes" when="foe.arm guns, unit.type field-gun"/>
    </give>
  </routine>

  <routine name="mortars">
    <set name="reach" to="unit.weapon-range"/>
    <do routine="look"/>
    <do routine="try-target" when="near"/>
    <do routine="go-forward" when="attacking, not near"/>
    <do routine="stand"/>
  </routine>

  <routine name="guns">
    <stop when="in-melee">It cannot fire while the enemy touches it.</stop>
    <do routine="keep-on" when="unit.order barrage, not unit.obeying or unit.state pinned"/>
    <stop when="unit.rolling, turn ..3">The barrage rolls on ahead of the infantry.</stop>
    <if when="unit.firing">
      <ask name="hitting">Is the sheaf of {unit} on an enemy, with its middle over {danger-close} inches from all troops of the {side}?</ask>
      <stop when="hitting">It is doing its work.</stop>
    </if>
    <do routine="mortars" when="unit.type light-mortar|heavy-mortar"/>
    <each of="unit" as="other" where="other.enemy, not other.state demoralized, not other.masked turn+"
          first="3">
      <weigh of="other.bases" by="2"/>
      <weigh by="10" when="other.arm foot"/>
      <weigh by="6" when="other.met 1+"/>
      <weigh by="6" when="other.target unit.goal"/>
      <weigh of="other.target.guns-on" by="-1"/>
      <set name="foe" to="other"/>
      <do routine="try-target"/>
      <set name="other.masked" to="turn"/>
      <add name="other.masked"/>
    </each>
    <do routine="stand"/>
  </routine>

  <!-- The attack. -->

  <routine name="storm">
    <do routine="find-task"/>
    <do routine="look-close"/>
    <if when="near, foe.arm armour, foe.state steady">
      <why>Infantry is not sent at tanks.</why>
      <do routine="face-foe"/>
    </if>
    <if when="bearing reached">
      <if when="near, foe.arm foot">
        <ask name="contests">Is {foe} within 3 inches of {task}?</ask>
        <do routine="charge" when="contests"/>
      </if>
      <do routine="face-foe"/>
    </if>
    <if when="turn 3+">
      <ask name="blocked">Does {unit} have friendly tanks, horse or guns standing still within 3 inches ahead of it?</ask>
      <do routine="march" when="blocked">It files past them.</do>
    </if>
    <do routine="go-to-task"/>
  </routine>

  <!-- Tanks open the wire, and then go on, so as to leave the objective to the infantry. -->
  <routine name="crush">
    <if when="not unit.posture mobile">
      <do routine="find-task"/>
      <if when="bearing ahead">
        <do routine="ask-wire"/>
        <set name="aim" to="task.target"/>
        <do routine="advance" when="wired"/>
      </if>
      <set name="unit.posture" to="mobile"/>
    </if>
    <do routine="look-close"/>
    <do routine="charge" when="near, foe.arm guns|armour"/>
    <do routine="go-forward"/>
  </routine>

  <routine name="exploit">
    <stop when="turn ..3">The cavalry waits for a gap.</stop>
    <do routine="look-close"/>
    <do routine="charge" when="near, foe.arm guns or foe.state pinned, not foe.arm armour"/>
    <do routine="face-foe" when="near"/>
    <do routine="choose-task"/>
    <do routine="ask-wire"/>
    <do routine="stand" when="wired"/>
    <why>Cavalry cannot hold {task}, so it rides on and leaves room for the infantry.</why>
    <do routine="go-forward"/>
  </routine>

  <routine name="attack">
    <do routine="storm" when="unit.arm foot"/>
    <do routine="crush" when="unit.arm armour"/>
    <do routine="exploit"/>
  </routine>

  <!-- The defence. -->

  <routine name="defend">
    <if when="unit.posture unknown">
      <ask name="dug-in">Is {unit} in a trench or a fort?</ask>
      <set name="unit.posture" to="mobile"/>
      <set name="unit.posture" to="entrenched" when="dug-in or unit.type bunker"/>
    </if>
    <do routine="look-close"/>
    <if when="near">
      <do routine="charge" when="unit.arm armour, not foe.arm armour"/>
      <do routine="face-foe" when="unit.posture entrenched or foe.arm armour or foe.state steady"/>
    </if>
    <if when="unit.posture entrenched">
      <do routine="stand" when="unit.type bunker or under-fire 1+ or turns-left 7+"/>
      <do routine="choose-task"/>
      <ask name="lost">Does enemy infantry hold {task}, with none of the defenders' within 3 inches?</ask>
      <do routine="stand" when="not lost"/>
      <set name="unit.posture" to="mobile">The enemy has gone by, and {task} must be contested.</set>
    </if>
    <do routine="find-task"/>
    <do routine="face-foe" when="bearing reached"/>
    <do routine="march" when="not near or bearing elsewhere"/>
    <do routine="go-to-task"/>
  </routine>

  <decision step="plan">
    <each verb="hold" where="unit.on-table">
      <least of="unit.bases">The weakest choose first, and so have the nearest objectives.</least>
      <do routine="first-order"/>
    </each>
    <each verb="hold" where="attacking, not unit.on-table, unit.arm foot|armour, unit.order hold">
      <give verb="advance">It will come on already moving.</give>
    </each>
  </decision>

  <routine name="first-order">
    <if when="unit.arm guns, unit.order hold">
      <select name="foe" of="unit" as="other" where="other.enemy">
        <weigh of="other.bases" by="2"/>
        <weigh by="10" when="other.arm foot"/>
        <weigh of="other.target.guns-on" by="-1"/>
      </select>
      <do routine="try-target" when="foe"/>
    </if>
    <if when="attacking, unit.arm foot|armour">
      <do routine="find-task"/>
      <give verb="direct" when="bearing ahead, not unit.goal task.target">
        <with arg="kind" value="advance"/><with arg="goal" value="task.target"/>
        <with arg="press" value="yes"/>
      </give>
      <give verb="advance" when="bearing elsewhere, unit.order hold"/>
    </if>
  </routine>

  <decision step="order passed">
    <set name="unit" to="step.unit"/>
    <stop when="turns-left 0">The battle would be over before it obeyed.</stop>
    <stop when="unit.state demoralized">It would not listen.</stop>
    <stop when="turn 1, not unit.order hold">Its first order has yet to be tried.</stop>
    <stop when="attacking, to-zero 1+, not unit.arm guns">It waits for zero hour.</stop>
    <do routine="guns" when="unit.arm guns"/>
    <give verb="retire" when="outnumbered, unit.band battered|shattered, not unit.type bunker, not unit.order retire">
      <with arg="aim" value="nearest-trench"/>
    </give>
    <do routine="keep-on" when="in-melee"/>
    <do routine="attack" when="attacking"/>
    <do routine="defend"/>
  </decision>
</doctrine>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine in play mode. It takes its gunnery from drill.xml. -->
<doctrine id="defence" system="flanders" title="Hold, and counter-attack" source="house"
          extends="drill"
          private="choose-post">
  <about>Works out which objectives the attack can reach in time. Its guns pin the divisions that
    are making for those still held. Its reserves lie up under cover, and counter-attack when the
    enemy has little time to answer.</about>

  <setting name="danger-close" value="1.36"/>
  <setting name="sharing" value="-2"/>
  <setting name="support" value="0"/>
  <setting name="size" value="-4"/>
  <setting name="steadiness" value="3"/>
  <setting name="exposed" value="4"/>
  <setting name="counter-battery" value="-18"/>
  <setting name="nearness" value="-0.31">How each inch to an objective counts.</setting>
  <setting name="lurk" value="13.27">How near its objective a reserve may wait in the open.</setting>
  <setting name="last-throw" value="2">Turns to spare with which a counter-attack sets off.</setting>
  <setting name="crowding" value="-1">How each base already sent to an objective counts.</setting>

  <!-- The turns in which the enemy can be at an objective. -->
  <mark name="due" on="target" min="0" max="99" start="99"/>

  <routine name="appreciate">
    <each of="target" as="place" where="place.objective"><set name="place.due" to="99"/></each>
    <each of="unit" as="foe" where="foe.enemy, foe.arm foot">
      <least of="foe.target.to-objective"/>
      <select name="aim" of="target" as="place" where="place.objective">
        <weigh of="foe.turns-to(place)" by="-1.02"/>
        <weigh of="foe.aside(place)" by="-0.1"/>
        <weigh by="-2.92" when="place.due ..98"/>
      </select>
      <set name="needs" to="foe.turns-to(aim)"/>
      <set name="aim.due" to="min(aim.due, needs)"/>
      <set name="foe.menace" to="20 + if(aim.friends 1+, 8, 0)"/>
      <set name="foe.menace" to="12" when="needs > turns-left + 1"/> <!-- It cannot arrive in time. -->
    </each>
  </routine>

  <routine name="choose-post">
    <set name="was" to="unit.task"/>
    <set name="unit.task" to="none"/>
    <select name="best" of="target" as="place" where="place.objective">
      <weigh of="unit.distance(place)" by="nearness"/>
      <weigh by="-34.18" when="place.due > turns-left + 1, place.foes 0"/>
      <weigh by="-40" when="unit.distance(place) > 12 * turns-left + 3"/>
      <weigh by="-20" when="unit.state pinned, unit.behind(place) 0+"/>
      <weigh of="sum(u in unit where u.task place, u.ours, not u.state demoralized: u.bases)"
             by="crowding"/>
      <weigh of="place.east" by="lean * 0.3" when="lean"/>
      <weigh by="2.58" when="place was"/>
    </select>
    <do routine="assign" proposed="best" was="was"/>
  </routine>

  <routine name="reinforce">
    <do routine="choose-post"/>
    <do routine="stand" when="unit.distance(unit.task) ..2.5"/>
    <set name="spare" to="turns-left - ceil((unit.distance(unit.task) - 3) / 12.0)"/>
    <if when="spare > last-throw + (temper bold) * 2 - (temper wary),
              not (unit.order march, unit.goal unit.task, spare at-most last-throw + 1),
              unit.protection trench|fort or unit.target.to-enemy 18+ and unit.distance(unit.task) ..lurk">
      <why>{unit} lies up, to counter-attack {unit.task} when the enemy has no time to answer.</why>
      <do routine="stand"/>
    </if>
    <pick verb="retire" where="goal unit.task" when="in-melee or unit.state pinned">
      {unit} breaks off toward {goal}.
      <with arg="press" value="yes"/>
    </pick>
    <pick verb="retire" where="not goal" when="spare > last-throw + 1, unit.target.to-enemy ..18">
      It is too soon for a counter-attack, so {unit} keeps out of harm's way.
      <with arg="press" value="yes"/>
    </pick>
    <do routine="go-round" place="unit.task"/>
  </routine>

  <routine name="foot">
    <select name="home" of="target" as="place" where="place.objective, unit.distance(place) ..2.5">
      <set name="unit.task" to="home"/>
      <do routine="stand" when="turns-left 4+ or home.to-enemy at-most 6 * turns-left + 6"/>
    </select>
    <do routine="reinforce"/>
  </routine>

  <routine name="armour">
    <pick verb="advance" where="goal.unit">
      {unit} counter-attacks the nearest enemy.
      <least of="unit.distance(goal)"/>
    </pick>
    <do routine="stand"/>
  </routine>

  <routine name="horse"><do routine="armour"/></routine>

  <decision step="plan">
    <once><do routine="appreciate"/></once>
    <each verb="hold" where="unit.order hold">
      <do routine="guns" when="unit.arm guns"/>
      <do routine="foot" when="unit.arm foot, not unit.protection trench|fort"/>
    </each>
  </decision>
</doctrine>

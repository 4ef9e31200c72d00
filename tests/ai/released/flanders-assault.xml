<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine in play mode. It keeps the scenario's first orders where there are any,
     and takes its gunnery from drill.xml. -->
<doctrine id="first-assault" system="flanders" title="Go for the objectives" source="house" extends="first-drill">
  <about>Sends each division at an objective behind tanks and a rolling barrage, and keeps the
    cavalry for a gap in the wire.</about>

  <setting name="counter-battery" value="0"/>

  <mark name="task" on="unit" of="target"/>

  <routine name="choose-task">
    <select name="unit.task" of="target" as="place" where="place.objective">
      <weigh of="unit.distance(place)" by="-1"/>
      <weigh of="unit.aside(place)" by="-0.5"/>
      <weigh of="place.troops-on" by="-1" when="unit.arm foot"/>
      <weigh of="place.troops-on" by="2" max="9" when="unit.arm armour"/>
      <weigh by="-30" when="place.holder us, unit.distance(place) 2.5+ or unit.arm armour"/>
      <weigh by="10" when="place unit.goal"/>
    </select>
  </routine>

  <routine name="close">
    <pick verb="advance" where="goal.unit, not goal.unit.state demoralized, unit.distance(goal) ..6,
                                goal.to-objective ..5">
      {goal} stands between it and an objective.
      <least of="unit.distance(goal)"/>
    </pick>
    <do routine="stand" when="unit.arm foot, unit.distance(unit.task) ..1"/>
    <pick verb="march" where="goal unit.task"
          when="unit.arm foot, not unit.wired(unit.task), unit.distance(unit.task) 6+,
                temper bold or unit.task.holder nobody, temper bold or unit.target.to-enemy 8+">The way to {goal} is open, so
      it hurries.</pick>
    <pick verb="advance" where="goal unit.task">
      It goes for {goal}, behind tanks while they are close and have wire to cut.
      <with arg="press" value="yes" when="not temper wary"/>
      <weigh by="2" when="escort, escort.state steady, escort.wired(goal), under-fire 3+"/>
      <weigh by="-1" when="escort"/>
    </pick>
    <pick verb="march" where="goal unit.task" when="not unit.wired(unit.task)">{goal} is off its
      front, and no wire is in the way.</pick>
    <pick verb="advance" where="not goal" when="unit.behind(unit.task) 1+">It has wire to cross before it can turn.</pick>
  </routine>

  <routine name="foot">
    <do routine="choose-task"/>
    <if when="unit.task.holder us, unit.distance(unit.task) ..1">
      <do routine="stand"/>
    </if>
    <do routine="close"/>
  </routine>

  <routine name="armour">
    <do routine="choose-task"/>
    <if when="unit.distance(unit.task) ..6 or unit.behind(unit.task) ..0, not unit.task.holder enemy|contested">
      <pick verb="advance" where="goal.unit">
        {unit.task} is clear, so it leaves the ground to the infantry and goes on.
        <least of="unit.distance(goal)"/>
      </pick>
      <pick verb="advance" where="not goal">It makes way for the infantry.</pick>
    </if>
    <do routine="close"/>
  </routine>

  <routine name="horse">
    <pick verb="advance" where="goal.unit, not unit.wired(goal)">
      The way to {goal} is open.
      <least of="unit.distance(goal)"/>
    </pick>
    <pick verb="advance" where="goal.objective, not goal.holder us" when="turn 4+">
      The infantry is through the front line, so the cavalry follows.
      <least of="unit.distance(goal)"/>
    </pick>
    <stop/>
  </routine>

  <decision step="plan">
    <each verb="hold" where="unit.order hold">
      <do routine="guns" when="unit.arm guns"/>
      <do routine="foot" when="unit.arm foot"/>
      <do routine="armour" when="unit.arm armour"/>
    </each>
  </decision>

  <decision step="order">
    <stop when="step.unit.rolling, step.unit.hits-friends 0, turn ..3">The barrage rolls on ahead of
      the infantry.</stop>
    <stop when="turn 1, step.unit.order barrage">The fire plan has yet to open.</stop>
  </decision>
</doctrine>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine in play mode, and the base of the defender's. doc/doctrines.md explains
     the instructions, and doc/battles-scenarios.md lists the features. Change the settings first. -->
<doctrine id="first-thrust" system="battles" mode="play" title="Drive on the objective">
  <about>
    Each battalion marches on its task, deploys as it nears the enemy, attacks when the melee
    favours it and fires when it does not. Once there, it forms a line.
  </about>

  <setting name="usual-edge" value="1">The least lead in modifiers at which to attack.</setting>
  <setting name="deploy-range" value="7.0">An enemy this near ends the march.</setting>
  <setting name="post" value="2.0">This near its goal, a battalion has arrived.</setting>
  <setting name="usual-shot" value="70">Hits, in hundredths, worth halting for.</setting>

  <track name="wanted-edge" min="-9" max="9"/>
  <track name="good-shot" min="0" max="999"/>
  <track name="temper" words="steady wary headlong"/>
  <track name="effort" words="tasks massed"/>
  <mark name="goal" on="unit" of="place"/>
  <mark name="filing" on="unit" type="flag"/>
  <mark name="last-distance" on="unit" type="inches"/>

  <routine name="choose-goal">
    <set name="unit.goal" to="unit.task"/>
    <if when="not unit.goal or unit.goal.ours, not unit.goal or unit.goal.enemies 0">
      <select name="prize" of="place" where="place.worth 1+, not place.ours or place.enemies 1+">
        <weigh of="place.worth" by="2"/>
        <weigh of="unit.distance(place)" by="-1"/>
      </select>
      <set name="unit.goal" to="prize"
           when="prize, not unit.goal or unit.distance(prize) ..14, not unit.goal or attacking or unit.goal.friends 6+">
        Its own task is safe, so it turns on {prize}.
      </set>
    </if>
    <if when="effort massed">
      <select name="prize" of="place" where="place.worth 1+">
        <most of="place.worth"/>
      </select>
      <set name="unit.goal" to="prize" when="prize">Everything is thrown at {prize}.</set>
    </if>
  </routine>

  <routine name="follow">
    <give verb="move" when="unit.arm hq, unit.leader, unit.distance(unit.leader) 3.5+">
      The HQ keeps up with its battlegroup.
      <with arg="to" value="unit.leader"/>
    </give>
    <select name="haven" of="place" when="unit.arm c-ops, unit.enemy-range 12+"
            where="place.worth 1+, place.ours, place.friends 1+, place.enemies 0">
      <most of="place.worth"/>
    </select>
    <set name="short" to="unit.distance(haven)"/>
    <subtract name="short" by="5.0"/>
    <give verb="move" when="unit.arm c-ops, haven, short 2+">
      C Ops moves up behind {haven}, which is quiet.
      <with arg="to" value="haven"/>
      <with arg="by" value="short"/>
    </give>
    <give verb="rally"/>
    <give verb="hold"/>
  </routine>

  <routine name="fight">
    <set name="edge-needed" to="wanted-edge"/>
    <subtract name="edge-needed" by="3"
              when="days-left 0, hours-left ..3, not unit.goal.ours, unit.distance(unit.goal) ..7">
      Time is running out.
    </subtract>
    <add name="edge-needed" by="2" when="unit.arm armour">Tanks do better with their guns.</add>
    <subtract name="edge-needed" by="4" when="not attacking, days-left 0, hours-left ..4, unit.goal.ours, unit.enemy.unit.distance(unit.goal) ..3.5">
      The enemy must be thrown off {unit.goal} before dark.
    </subtract>
    <add name="edge-needed" by="2" when="unit.goal.ours, unit.distance(unit.goal) ..post">
      It has ground to keep.
    </add>
    <pick verb="attack" when="unit.activated, unit.steady 1+, not unit.arm field-gun"
          where="edge edge-needed+" key="yes">
      The melee favours it by {edge}.
      <most of="edge"/>
    </pick>
    <pick verb="fire" where="hits good-shot+">
      <most of="kills"/>
    </pick>
    <give verb="rally"/>
    <give verb="dismount" when="unit.riding, unit.enemy-range ..3">Vehicles are no place to be now.</give>
  </routine>

  <routine name="stand">
    <give verb="form" when="not unit.formation defensive, unit.distance(unit.goal) ..post or unit.enemy-range ..4">
      It forms a line.
      <with arg="formation" value="defensive"/>
      <with arg="facing" value="unit.enemy" when="unit.enemy"/>
    </give>
    <pick verb="fire" when="unit.enemy-range ..12">
      <most of="kills"/>
    </pick>
    <give verb="move" when="unit.activated, unit.enemy-range ..6, not unit.goal.ours or unit.enemy.unit.distance(unit.goal) ..3">
      It goes to clear the objective.
      <with arg="to" value="unit.enemy"/>
    </give>
    <pick verb="mortar" when="unit.enemy-range ..6" where="to.steady 1+">
      <most of="to.steady"/>
    </pick>
    <give verb="hold"/>
  </routine>

  <routine name="advance">
    <set name="stalled" to="no"/>
    <set name="stalled" to="yes" when="unit.distance(unit.goal) unit.last-distance"/>
    <give verb="form" when="stalled, not unit.formation march, unit.enemy-range 3+">
      It is hemmed in by friends, and a column may get through.
      <with arg="formation" value="march"/>
      <set name="unit.last-distance" to="0.0"/>
      <set name="unit.filing" to="yes"/>
    </give>
    <give verb="form"
          when="unit.formation march, unit.enemy-range ..deploy-range, unit.enemy-range ..3 or not unit.filing, unit.enemy-range ..3 or not temper headlong">
      The enemy is near, so it deploys.
      <with arg="formation" value="assault"/>
      <with arg="facing" value="unit.enemy"/>
      <set name="unit.filing" to="no"/>
    </give>
    <give verb="limber" when="unit.enemy-range 3+, unit.distance(unit.goal) 5+"/>
    <give verb="form" when="not unit.formation march, unit.enemy-range 10+, unit.distance(unit.goal) 25+">
      The way is long and clear, so it takes to the road.
      <with arg="formation" value="march"/>
    </give>
    <give verb="form"
          when="unit.formation defensive, unit.activated, unit.enemy-range 4.1+, unit.distance(unit.goal) 5+">
      It has some way to go.
      <with arg="formation" value="assault"/>
    </give>
    <pick verb="fire" when="unit.enemy-range ..1 or stalled">
      <most of="kills"/>
    </pick>
    <if when="attacking, unit.formation march, unit.riding or unit.arm armour, not unit.goal.ours">
      <give verb="form" when="unit.distance(unit.goal) ..6">
        Vehicles do not drive in column into what the enemy holds.
        <with arg="formation" value="assault"/>
      </give>
      <set name="short" to="unit.distance(unit.goal)"/>
      <subtract name="short" by="4.0"/>
      <give verb="move" when="short ..12">
        <with arg="to" value="unit.goal"/>
        <with arg="by" value="short"/>
      </give>
    </if>
    <give verb="move">
      It presses on toward {unit.goal}.
      <with arg="to" value="unit.goal"/>
      <set name="unit.last-distance" to="unit.distance(unit.goal)"/>
    </give>
  </routine>

  <decision step="dawn orders">
    <each verb="deploy" where="unit.lost ..1 or days-left 0">
      <pick verb="deploy" when="not unit.placed or not attacking">
        <most when="not unit.placed" of="entry-enemy" max="7"/>
        <most when="unit.placed" of="entry-cover"/>
        <least when="not unit.placed" of="entry-distance(unit.task)"/>
      </pick>
    </each>
  </decision>

  <decision step="dawn">
    <pick verb="activate" where="bought 1+">
      Dawn is the cheap time to buy.
      <most of="bought"/>
      <least of="cost"/>
    </pick>
    <pick verb="register" where="to.enemies 1+ or to.worth 1+">
      <most of="to.enemies"/>
      <most of="to.worth"/>
    </pick>
    <pick verb="plan" where="to.unit, to.friends-close 0" times="1">
      The enemy will still be there at first light.
      <most of="to.unit.steady"/>
    </pick>
  </decision>

  <decision step="orders">
    <pick verb="activate" where="bought-close 1+">
      <most of="bought-close"/>
      <least of="cost"/>
    </pick>
    <pick verb="strike" where="to.threat ..9" times="1">
      <most when="to.arm armour" of="to.steady"/>
    </pick>
    <pick verb="shell" times="2"
          where="to.unit.steady 2+, to.friends-close 0, to.unit.formation defensive or to.unit.cover hard">
      The guns go for what is likely to stay put, and is in the way.
      <weigh of="to.unit.steady" by="1"/>
      <weigh of="to.friends" by="0.3"/>
      <weigh when="to.unit.activated" by="2"/>
    </pick>
  </decision>

  <decision step="initiative">
    <give verb="seize" when="attacking or hour 1+"/>
    <give verb="pass">Time is on the defender's side.</give>
  </decision>

  <decision step="actions">
    <once per="phase">
      <set name="wanted-edge" to="usual-edge" try="-2 0 4"/>
      <set name="temper" to="steady" try="wary headlong"/>
      <set name="effort" to="tasks" try="massed"/>
      <set name="good-shot" to="usual-shot"/>
      <set name="good-shot" to="10" when="temper wary"/>
      <set name="good-shot" to="200" when="temper headlong"/>
    </once>
    <each verb="hold" again="yes">
      <least of="unit.distance(unit.task)"/>
      <do routine="follow" when="unit.arm hq|c-ops|heavy-weapons"/>
      <do routine="choose-goal"/>
      <do routine="fight" when="unit.enemy-range ..12"/>
      <give verb="rally"/>
      <do routine="stand"
          when="unit.hidden, not attacking, unit.formation defensive, not unit.cover open, unit.goal.ours, unit.distance(unit.goal) ..6">
        Moving would give its ambush away.
      </do>
      <do routine="advance"
          when="unit.goal, unit.distance(unit.goal) post+, not temper wary or unit.enemy-range 6+"/>
      <do routine="stand"/>
    </each>
  </decision>

  <decision step="opportunity">
    <each verb="fire">
      <pick verb="fire" where="hits 35+">
        <most of="kills"/>
      </pick>
    </each>
  </decision>

  <decision step="advance">
    <give verb="advance" when="step.unit.goal, step.unit.distance(step.unit.goal) post+"/>
  </decision>

  <decision step="night">
    <each verb="reserve">
      <give verb="reserve" when="unit.lost 2+, days-left 2+">It needs a day to be made good.</give>
      <give verb="form" when="unit.enemy-range ..deploy-range, unit.distance(unit.goal) ..post">
        <with arg="formation" value="defensive"/>
        <with arg="facing" value="unit.enemy"/>
      </give>
    </each>
  </decision>
</doctrine>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's doctrine in play mode, and the base of the defender's. doc/doctrines.md explains
     the instructions, and `salient list battles` gives the features. Change the settings first. -->
<doctrine id="thrust" system="battles" mode="play" title="Drive on the objective"
          private="main calling use-guns clear guard">
  <about>
    Each battalion marches on its task, and deploys as it nears the enemy. It fires while it has a
    good shot, and charges when the melee clearly favours it. Once there, it takes post.
  </about>

  <setting name="usual-edge" value="4">The least lead in modifiers at which to attack.</setting>
  <setting name="deploy-range" value="7.0">An enemy this near ends the march.</setting>
  <setting name="post" value="2.0">This near its goal, a battalion has arrived.</setting>
  <setting name="usual-shot" value="40">Hits, in hundredths, worth halting for.</setting>
  <setting name="snap-shot" value="35">Hits that are worth opportunity fire.</setting>
  <setting name="last-hours" value="3">With so few turns left, only the score matters.</setting>
  <setting name="pounces" value="no">Whether infantry close to an inch, to fire first.</setting>
  <setting name="ring-faces" value="3">
    On so many faces of a die, it mans or shells the ring about an objective and not its edge.
  </setting>

  <track name="wanted-edge" min="-9" max="9"/>
  <track name="good-shot" min="0" max="999"/>
  <track name="temper" words="steady wary headlong"/>
  <track name="effort" words="tasks massed"/>
  <track name="main" of="place"/>
  <track name="calling" type="flag"/>
  <mark name="goal" on="unit" of="place"/>
  <mark name="eager" on="unit" type="flag"/>
  <mark name="filing" on="unit" type="flag"/>
  <mark name="last-distance" on="unit" type="inches"/>

  <value name="late" is="days-left 0, hours-left ..last-hours"/>
  <value name="guarding" on="unit" is="unit.goal.ours or unit.goal.decisive and not attacking"/>
  <value name="stride" on="unit" is="if(unit.cover open, unit.pace, unit.bad-pace)"/>
  <value name="may-close" on="unit" is="unit.activated or unit.enemy-range above close-range"/>
  <value name="vital" on="place" is="place.decisive or place = supply-area or place = enemy-supply-area"/>

  <routine name="choose-goal">
    <set name="unit.goal" to="unit.task"/>
    <if when="not unit.goal or unit.goal.ours and not unit.goal.vital and unit.goal.enemies 0">
      <select name="prize" of="place" where="place.worth 1+, not place.ours or place.enemies 1+">
        <weigh of="place.worth" by="2"/>
        <weigh of="unit.distance(place)" by="-1"/>
      </select>
      <set name="unit.goal" to="prize"
           when="prize, not unit.goal or unit.distance(prize) ..14, not unit.goal or attacking or unit.goal.friends 6+">
        Its own task is safe, so it turns on {prize}.
      </set>
    </if>
    <select of="place" when="by-points, lead 1+, not unit.goal.ours, attacking or unit.goal.enemies 1+"
            where="place.worth 1+, place.ours">
      <least of="unit.distance(place)"/>
      <set name="unit.goal" to="place">Its side is winning, so it keeps {place}.</set>
    </select>
    <select of="place" when="by-points, lead ..0, unit.goal.enemies 1+, not unit.goal.ours"
            where="place.worth 1+, not place.ours, place.enemies 0, late or place.worth >= unit.goal.worth,
                   unit.distance(place) below unit.distance(unit.goal) + 4.0">
      <most of="place.worth"/>
      <set name="unit.goal" to="place">Its side is not winning, and {place} seems empty.</set>
    </select>
    <set name="unit.goal" to="main" when="unit.arm armour, main.decisive">
      Armour is kept for {main}, where the battle will be decided.
    </set>
    <set name="unit.goal" to="supply-area"
         when="supply-area, unit.distance(supply-area) ..24, unit.infantry 2+, supply-area.enemies > supply-area.friends or not supply-area.ours">
      The supplies are in danger, so it turns back.
    </set>
    <set name="unit.goal" to="main" when="effort massed, main, unit.goal != supply-area">
      Everything is thrown at {main}.
    </set>
  </routine>

  <routine name="follow">
    <give verb="rally"/>
    <give verb="move" when="not unit.arm c-ops, unit.enemy-range ..2">
      It cannot fight, so it gets out of the way.
      <with arg="to" value="unit.way-back"/>
    </give>
    <if when="unit.arm hq, unit.leader, unit.distance(unit.leader) 3.5+">
      <give verb="form" when="not unit.formation march"><with arg="formation" value="march"/></give>
      <give verb="move">
        The HQ keeps up with its battlegroup.
        <with arg="to" value="unit.leader"/>
        <with arg="by" value="unit.distance(unit.leader) - 2.5"/>
      </give>
    </if>
    <if when="unit.arm c-ops, main">
      <give verb="move" when="not attacking, unit.distance(main) 5+">
        C Ops steadies the defence of {main}.
        <with arg="to" value="main"/>
        <with arg="by" value="unit.distance(main) - 4.0"/>
      </give>
      <give verb="move" when="attacking, unit.enemy-range 7+, day 2+ or hour 5+">
        C Ops follows the advance.
        <with arg="to" value="main"/>
        <with arg="by" value="min(unit.enemy-range - 6.0, 12.0)"/>
      </give>
    </if>
    <give verb="hold"/>
  </routine>

  <routine name="use-guns">
    <if when="unit.apart">
      <pick verb="fire"><most of="kills"/></pick>
      <give verb="rally"/>
      <give verb="hold" when="unit.distance(unit.enemy-armour) ..7">It lies in wait for the armour.</give>
      <give verb="join">The armour has gone, so it returns to the ranks.</give>
      <give verb="limber"/>
      <give verb="move"><with arg="to" value="unit.battalion.position"/></give>
      <give verb="hold"/>
    </if>
    <give verb="move" piece="unit.anti-tank-stand"
          when="not unit.formation defensive, unit.infantry 2+, unit.anti-tank-stand.steady 1, unit.distance(unit.enemy-armour) 2..6">
      The anti-tank gun leaves the ranks, to get a shot at {unit.enemy-armour}.
      <with arg="to" value="unit.enemy-armour"/>
      <with arg="by" value="2.5"/>
    </give>
  </routine>

  <routine name="fight">
    <give verb="dismount" when="unit.riding, unit.enemy-range ..3">Vehicles are no place to be now.</give>
    <set name="edge-needed" to="wanted-edge"/>
    <subtract name="edge-needed" by="2"
              when="late, not unit.guarding, unit.distance(unit.goal) ..7, not by-points or lead ..0">
      Time is running out.
    </subtract>
    <add name="edge-needed" by="4" when="unit.arm armour">Tanks do better with their guns.</add>
    <add name="edge-needed" by="3" when="unit.guarding">It has ground to keep.</add>
    <pick verb="attack" when="days-left 0, hours-left ..1, unit.goal.decisive, not attacking, action >= unit.actions"
          where="to.distance(unit.goal) ..3">
      The enemy must be thrown off {unit.goal} before dark.
      <most of="edge"/>
    </pick>
    <pick verb="attack" where="to.distance(unit.goal) ..3"
          when="days-left 0, hours-left ..1, by-points, lead ..-1, not unit.goal.ours, unit.activated, action >= unit.actions">
      Only taking {unit.goal} can still save the day.
      <most of="edge"/>
    </pick>
    <pick verb="fire" when="action below unit.actions" where="kills 50+">
      It fires first, and keeps its second action for the charge.
      <most of="kills"/>
    </pick>
    <pick verb="attack" when="unit.activated, unit.steady 1+, not unit.arm field-gun, unit.enemy-range ..6"
          where="edge edge-needed+" key="yes">
      The melee favours it by {edge}.
      <most of="edge"/>
    </pick>
    <pick verb="fire" where="hits good-shot+">
      It has a good shot.
      <most of="kills"/>
    </pick>
    <give verb="rally"/>
    <give verb="move"
          when="pounces, unit.activated, action below unit.actions, not unit.formation march, unit.infantry 2+, unit.enemy-range 1.01..(unit.stride + 0.9)">
      It closes, and has an action left to fire before the enemy can.
      <with arg="to" value="unit.enemy"/>
    </give>
  </routine>

  <routine name="stand">
    <give verb="form" when="not unit.formation defensive">
      It forms a line.
      <with arg="formation" value="defensive"/>
      <with arg="facing" value="unit.goal.approach" when="unit.goal.approach"/>
      <with arg="facing" value="unit.enemy" when="unit.enemy-range ..6"/>
    </give>
    <if when="unit.enemy-range ..12">
      <pick verb="fire" where="hits > 20 * unit.infantry"><most of="kills"/></pick>
      <give verb="form" when="unit.enemy-range ..4, unit.flanked">
        It turns to face {unit.enemy}.
        <with arg="formation" value="defensive"/>
        <with arg="facing" value="unit.enemy"/>
      </give>
      <pick verb="fire" where="kills 3+"><most of="kills"/></pick>
      <pick verb="mortar" when="unit.enemy-range ..6" where="to.steady 1+">
        It has no shot, so it uses its mortars.
        <most of="to.suppressed"/>
      </pick>
    </if>
    <give verb="hold"/>
  </routine>

  <routine name="clear">
    <select name="foe" of="unit" as="other" where="other.distance(unit.goal) ..3, other.hostile, other.fights">
      <least of="unit.distance(other.position)"/>
      <set name="unit.eager" to="yes"/>
      <set name="calling" to="yes" when="not unit.activated"/>
      <pick verb="fire" where="hits 30+"><most of="kills"/></pick>
      <give verb="form" when="unit.activated, unit.formation defensive, unit.distance(foe.position) 3+">
        A line is too slow to get there.
        <with arg="formation" value="assault"/>
        <with arg="facing" value="foe.position"/>
      </give>
      <give verb="form" when="unit.activated, not unit.formation march, unit.enemy-range 4.1+, not unit.arm armour">
        <with arg="formation" value="march"/>
      </give>
      <give verb="form" when="unit.formation march, unit.enemy-range ..if(unit.arm armour, 7, 4)">
        <with arg="formation" value="assault"/>
        <with arg="facing" value="foe.position"/>
      </give>
      <give verb="move" when="unit.activated, unit.distance(foe.position) 1.6+">
        It goes to clear {unit.goal}.
        <with arg="to" value="foe.position"/>
      </give>
    </select>
  </routine>

  <!-- The defence starts at the edge of the cover, and draws in round the objective for the last day. -->
  <routine name="guard">
    <do routine="stand"
        when="unit.hidden, unit.formation defensive, not unit.cover open, unit.distance(unit.goal) ..6">
      Moving would give its ambush away.
    </do>
    <do routine="clear" when="unit.goal.intruders 1+"/>
    <do routine="stand" when="late, by-points, lead 1+, not attacking, unit.goal.friends-close 2+">
      Its side is winning, and need only stay put.
    </do>
    <if when="unit.enemy-range 1.5+">
      <if when="if(unit.goal.decisive, days-left 2+ or days-left 1 and hours-left 4+, not unit.cover open)">
        <set name="gap" to="unit.edge-gap(unit.goal)"/>
        <set name="spot" to="unit.edge-post(unit.goal)"/>
      </if>
      <else>
        <set name="gap" to="unit.ring-gap(unit.goal)"/>
        <set name="spot" to="unit.ring-post(unit.goal)"/>
      </else>
      <set name="unit.eager" to="gap 3+, unit.distance(unit.goal) 4+"/>
      <set name="calling" to="yes" when="unit.eager, not unit.activated, unit.enemy-range ..12"/>
      <give verb="form" when="unit.formation march, unit.enemy-range ..4, gap 3+">
        <with arg="formation" value="assault"/>
      </give>
      <give verb="form" when="gap 5+, not unit.formation march, unit.enemy-range 7+, unit.may-close">
        <with arg="formation" value="march"/>
      </give>
      <give verb="move" when="gap 0.5+, gap != unit.last-distance, gap 2+ or not unit.formation defensive">
        It takes post to cover {unit.goal}.
        <with arg="to" value="spot"/>
        <set name="unit.last-distance" to="gap"/>
      </give>
    </if>
    <do routine="stand"/>
  </routine>

  <routine name="advance">
    <set name="unit.eager" to="yes"/>
    <set name="calling" to="yes" when="not unit.activated, unit.enemy-range ..18"/>
    <set name="to-go" to="unit.distance(unit.goal)"/>
    <set name="stalled" to="to-go = unit.last-distance"/>
    <give verb="form"
          when="stalled, unit.may-close, not unit.formation march, unit.enemy-range 3+ or unit.barred(unit.goal)">
      It is hemmed in, and a column may get through.
      <with arg="formation" value="march"/>
      <set name="unit.last-distance" to="0.0"/>
      <set name="unit.filing" to="yes"/>
    </give>
    <give verb="form"
          when="unit.formation march, unit.enemy-range ..deploy-range, unit.enemy-range ..3 or not unit.filing and not temper headlong">
      The enemy is near, so it deploys.
      <with arg="formation" value="assault"/>
      <with arg="formation" value="defensive" when="unit.arm armour"/>
      <with arg="facing" value="unit.enemy"/>
      <set name="unit.filing" to="no"/>
    </give>
    <give verb="limber" when="unit.enemy-range 3+, to-go 5+"/>
    <give verb="form"
          when="not unit.formation march, unit.may-close, unit.enemy-range >= deploy-range + 3.0, to-go >= if(unit.pace ..3, 12, 25)">
      The way is long and clear, so it takes to the road.
      <with arg="formation" value="march"/>
    </give>
    <give verb="form" when="unit.formation defensive, unit.activated, unit.enemy-range >= if(unit.arm armour, 8, 4.1), to-go 5+">
      It has some way to go.
      <with arg="formation" value="assault"/>
    </give>
    <pick verb="fire" when="unit.enemy-range ..1 or stalled">
      <most of="kills"/>
    </pick>
    <give verb="move" when="not temper headlong, unit.detour(unit.goal)">
      It goes round the barrage.
      <with arg="to" value="unit.detour(unit.goal)"/>
    </give>
    <if when="unit.formation march, unit.riding or unit.arm armour, not unit.goal.ours">
      <give verb="form" when="to-go ..6">
        Vehicles do not drive in column into what the enemy holds.
        <with arg="formation" value="assault"/>
      </give>
      <give verb="move" when="to-go ..16">
        <with arg="to" value="unit.goal"/>
        <with arg="by" value="to-go - 4.0"/>
      </give>
    </if>
    <give verb="move">
      It presses on toward {unit.goal}.
      <with arg="to" value="unit.goal"/>
      <set name="unit.last-distance" to="to-go"/>
    </give>
  </routine>

  <decision step="dawn orders">
    <once per="game">
      <select name="main" of="place" where="place.worth 1+">
        <prefer where="place.decisive"/>
        <most of="place.worth"/>
      </select>
    </once>
    <each verb="deploy" where="unit.lost ..1 or days-left 0">
      <if when="unit.placed, unit.fights, not attacking, unit.task.ours">
        <roll name="die" dice="d6" for="where to lie up"/>
        <give verb="deploy" when="die ..ring-faces">
          It takes post in the ring about {unit.task}, since the enemy may shell the edge.
          <with arg="to" value="unit.ring-post(unit.task)"/>
        </give>
        <give verb="deploy">
          It lies up where the enemy's way enters {unit.task}.
          <with arg="to" value="unit.edge-post(unit.task)"/>
        </give>
      </if>
      <pick verb="deploy" when="not unit.placed or not attacking">
        <most when="not unit.placed" of="entry-enemy" max="7"/>
        <most when="unit.placed" of="entry-cover"/>
        <least when="not unit.placed" of="entry-distance(unit.task)"/>
      </pick>
    </each>
  </decision>

  <decision step="dawn">
    <once>
      <each of="unit" where="unit.task, unit.battalion = unit">
        <set name="unit.eager" to="attacking or not unit.placed or not unit.task.ours or unit.task.intruders 1+">
          Those who need not move are left unactivated, and so harder to hit.
        </set>
      </each>
    </once>
    <pick verb="activate" where="bought 1+, any(unit where unit.eager, activates(unit))">
      Dawn is the cheap time to buy.
      <most of="sum(unit where unit.eager, activates(unit): unit.stands)"/>
      <least of="cost"/>
    </pick>
    <each of="place" when="attacking, day 1, by-points" where="place.worth 1+, not place.ours" first="2">
      <least of="place.worth"/>
      <roll name="die" dice="d6" for="where to shell"/>
      <give verb="plan">
        The guns search a likely post at {place} as the attack goes in.
        <with arg="to" value="if(die ..ring-faces, place.cordon, place.outpost)"/>
        <with arg="turn" value="1"/>
        <with arg="rounds" value="3"/>
      </give>
    </each>
    <each of="place" when="not attacking" where="place.worth 1+, place.ours, place.friends 1+">
      <give verb="register">
        The guns register on the way to {place}.
        <with arg="to" value="place.approach"/>
      </give>
    </each>
    <pick verb="register" where="to.enemies 1+ or to.worth 1+">
      <most of="to.enemies"/>
      <most of="to.worth"/>
    </pick>
    <pick verb="plan" where="to.unit, to.friends-close 0, attacking or to.unit.formation defensive" times="2">
      The enemy will still be there at first light.
      <most of="to.unit.steady"/>
    </pick>
  </decision>

  <decision step="orders">
    <pick verb="activate" when="calling" where="bought 1+, any(unit where unit.eager, activates(unit))">
      They must be free to close with the enemy.
      <most of="sum(unit where unit.eager, activates(unit): unit.stands)"/>
      <least of="cost"/>
    </pick>
    <set name="calling" to="no"/>
    <pick verb="strike" where="to.threat ..9" times="1">
      <most when="to.arm armour" of="to.steady"/>
    </pick>
    <each of="place" when="not attacking, free-rounds 2+" where="place.worth 1+, place.friends 1+">
      <give verb="shell"
            when="any(unit where unit.formation march, unit.hostile, unit.fights, unit.approach-gap(place) 4..16, unit.distance(place) > unit.approach-gap(place))">
        The guns close the way to {place} ahead of the enemy's column.
        <with arg="to" value="place.approach"/>
        <with arg="templates" value="2"/>
      </give>
    </each>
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
      <set name="wanted-edge" to="usual-edge" try="0 2 7"/>
      <set name="temper" to="steady" try="wary headlong"/>
      <set name="effort" to="tasks" try="massed"/>
      <set name="good-shot" to="if(temper wary, 10, temper headlong, 200, usual-shot)"/>
    </once>
    <each verb="hold" again="yes">
      <least of="unit.distance(unit.task)"/>
      <do routine="follow" when="not unit.fights"/>
      <do routine="use-guns" when="unit.apart or unit.enemy-range ..6 and unit.anti-tank-stand"/>
      <do routine="choose-goal"/>
      <do routine="fight" when="unit.enemy-range ..12"/>
      <give verb="rally"/>
      <do routine="guard" when="unit.guarding, unit.goal.worth 1+, unit.distance(unit.goal) ..14"/>
      <do routine="advance"
          when="unit.goal, unit.distance(unit.goal) post+, not temper wary or unit.enemy-range 6+"/>
      <give verb="move" when="unit.activated, unit.enemy-range 1.1..6, not unit.goal.ours, not unit.goal.decisive">
        It goes to clear the objective.
        <with arg="to" value="unit.enemy"/>
      </give>
      <do routine="stand"/>
    </each>
  </decision>

  <decision step="opportunity">
    <each verb="fire">
      <pick verb="fire" where="hits snap-shot+">
        <most of="kills"/>
      </pick>
    </each>
  </decision>

  <decision step="advance">
    <give verb="advance" when="step.unit.goal, step.unit.distance(step.unit.goal) post+, not step.unit.guarding"/>
  </decision>

  <decision step="night">
    <pick verb="attach" where="unit.battalion.infantry ..1, to.infantry > unit.battalion.infantry">
      {unit} passes to a battalion that can protect it.
      <most of="to.infantry"/>
    </pick>
    <each verb="reserve">
      <give verb="reserve"
            when="attacking, unit.infantry 1+, unit.goal, any(staff in unit where staff.arm c-ops, staff.threat 0, staff.distance(unit.goal) + 3.0 below unit.distance(unit.goal))">
        It will come on again at the FUP, which is nearer {unit.goal}.
      </give>
      <give verb="reserve" when="unit.lost 2+, days-left 2+">It needs a day to be made good.</give>
      <give verb="form" when="unit.fights, unit.enemy-range ..deploy-range, unit.guarding or unit.distance(unit.goal) ..post">
        <with arg="formation" value="defensive"/>
        <with arg="facing" value="unit.enemy"/>
      </give>
      <give verb="form" when="not unit.guarding, unit.enemy-range 10+, unit.distance(unit.goal) 10+, not unit.formation march">
        <with arg="formation" value="march"/>
      </give>
    </each>
  </decision>
</doctrine>

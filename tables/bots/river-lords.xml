<?xml version="1.0" encoding="UTF-8"?>
<!-- A card-and-priority bot. doc/bots.md explains each element.

     River Lords is an invented game that needs only paper, a die and some coins. Draw the six towns
     below along a river. You hold them all, and spread twelve guards among them. In your turn, move
     up to three guards one town along, or attack a neighbouring town of the Margrave's; then type
     "turn" for his. Hold Kingsbridge through turn 8, and do not let him take four towns. He
     cannot reach Kingsbridge until he holds two others. -->
<bot id="river-lords" title="River Lords: the Margrave" source="house">
  <about pointing="The Margrave raids down the river. Press Turn after each of yours. Change a
    town's guards when they move, and press Attack to take a town back.">
    The Margrave raids down the river. Type "turn" after each of yours, "change TOWN guards N"
    when your guards move, and "attack TOWN N" to take a town back.</about>

  <setting name="last-turn" value="8"/>

  <track name="levies" min="0" max="12" start="4">The men he has in hand.</track>
  <track name="temper" min="0" max="4">Rises when he is beaten.</track>
  <track name="goal" of="town">The town he most wants.</track>

  <list name="town">
    <mark name="wealth" min="1" max="5">How rich is it, from 1 to 5?</mark>
    <mark name="guards" min="0" max="12" start="2"/>
    <mark name="walled" type="flag"/>
    <mark name="taken" type="flag" title="His"/>
    <item name="Highford" wealth="1"/>
    <item name="Alder Mill" wealth="2"/>
    <item name="Saltby" wealth="3"/>
    <item name="Otter's Lock" wealth="2" walled="yes"/>
    <item name="Weir End" wealth="3"/>
    <item name="Kingsbridge" wealth="5" walled="yes"/>
  </list>

  <deck name="plan">
    <mark name="muster" min="0" max="4">Levies gained.</mark>
    <mark name="raids" min="0" max="2">Towns attacked.</mark>
    <card name="Muster" copies="2" muster="4"/>
    <card name="Raid" copies="3" muster="2" raids="1"/>
    <card name="Two Columns" muster="2" raids="2"/>
    <card name="Bribe" muster="1">Gold goes down the river by night.</card>
    <card name="Spring Flood">The fords are closed: your guards cannot move next turn.</card>
  </deck>

  <cup name="omen">
    <mark name="luck" min="-2" max="2">Added to his die.</mark>
    <chit name="Clear Sky" copies="3"/>
    <chit name="Mist" copies="2" luck="1"/>
    <chit name="Traitor" luck="2"/>
    <chit name="Fever" copies="2" luck="-1"/>
  </cup>

  <table id="assault" title="Assault">
    <columns by="attackers less defenders">..-1 0 1-2 3+</columns>
    <rows by="d6">
      <row at="..1">routed routed repulsed repulsed</row>
      <row at="2-3">routed repulsed repulsed stormed</row>
      <row at="4">repulsed repulsed stormed stormed</row>
      <row at="5+">repulsed stormed stormed stormed</row>
    </rows>
  </table>

  <routine name="choose-goal">
    <set name="held" to="0"/>
    <each of="town" where="town.taken">
      <add name="held"/>
    </each>
    <select name="goal" of="town" where="not town.taken, town.wealth ..4 or held 2+">
      <weigh of="town.wealth" by="1"/>
      <weigh of="town.guards" by="-1.5"/>
      <weigh by="-2" when="town.walled">Walls.</weigh>
    </select>
  </routine>

  <routine name="raid">
    <do routine="choose-goal"/>
    <if when="goal, levies 2+">
      <set name="men" to="goal.guards"/>
      <add name="men" by="2"/>
      <add name="men" by="temper"/>
      <limit name="men" max="levies"/>
      <say>The Margrave attacks {goal} with {men}.</say>
      <draw name="sign" from="omen"/>
      <set name="lead" to="men"/>
      <subtract name="lead" by="goal.guards"/>
      <roll name="die" dice="d6" for="the assault on {goal}">
        <modifier by="sign.luck"/>
        <modifier by="-1" when="goal.walled">It has walls.</modifier>
      </roll>
      <lookup name="outcome" table="assault" row="die" column="lead"/>
      <if when="outcome stormed">
        <say>{goal} falls. Move your guards there to the next town that you hold.</say>
        <set name="goal.taken" to="yes"/>
        <set name="goal.guards" to="2"/>
        <subtract name="levies" by="2"/>
        <subtract name="temper"/>
        <end winner="bot" when="goal.wealth 5">He has {goal}.</end>
      </if>
      <else>
        <say>He is {outcome}.</say>
        <subtract name="levies"/>
        <subtract name="levies" when="outcome routed"/>
        <add name="temper"/>
      </else>
    </if>
    <else>
      <say>He has too few men to attack.</say>
    </else>
  </routine>

  <command name="turn" results="card levies towns-taken">
    <about>Plays the Margrave's turn.</about>
    <draw name="card" from="plan"/>
    <add name="levies" by="card.muster"/>
    <do routine="raid" when="card.raids 1+"/>
    <do routine="raid" when="card.raids 2"/>
    <if when="card bribe">
      <each of="town" where="not town.taken, town.guards 1+" first="2">
        <most of="town.wealth"/>
        <subtract name="town.guards"/>
        <say>A guard at {town} deserts.</say>
      </each>
    </if>
    <if when="card spring-flood">
      <shuffle deck="plan"/>
      <shuffle deck="omen"/>
    </if>

    <each of="town" where="town.taken">
      <add name="towns-taken"/>
    </each>
    <end winner="bot" when="towns-taken 4+">He holds {towns-taken} towns.</end>
    <end winner="player" when="turn last-turn+">Winter closes the river.</end>
    <next-turn/>
  </command>

  <command name="attack" example="attack saltby 4" results="outcome">
    <about>Tries to take back one of his towns.</about>
    <input name="target" of="town">Which town?</input>
    <input name="men" min="1" max="12">With how many guards?</input>
    <refuse when="not target.taken">{target} is yours already.</refuse>
    <set name="lead" to="men"/>
    <subtract name="lead" by="target.guards"/>
    <roll name="die" dice="d6" for="your assault on {target}">
      <modifier by="-1" when="target.walled">It has walls.</modifier>
    </roll>
    <lookup name="outcome" table="assault" row="die" column="lead"/>
    <if when="outcome stormed">
      <say>{target} is yours again. Move your {men} guards in.</say>
      <set name="target.taken" to="no"/>
      <set name="target.guards" to="men"/>
      <add name="temper"/>
    </if>
    <else>
      <say when="outcome repulsed">You are repulsed: lose one guard.</say>
      <say when="outcome routed">You are routed: lose two guards.</say>
    </else>
  </command>
</bot>
